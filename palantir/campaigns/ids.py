"""Rows are named at random, so that an id tells a player nothing about what the GM has made."""

import secrets

from django.db import models

ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789"


def new_id() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(12))


class Identified(models.Model):
    id = models.CharField(primary_key=True, max_length=24, default=new_id, editable=False)

    class Meta:
        abstract = True

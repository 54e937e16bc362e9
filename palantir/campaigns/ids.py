"""Rows are named at random, so that an id tells a player nothing about what the GM has made."""

import secrets
import time

from django.db import models

ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789"


def new_id() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(12))


def next_position() -> int:
    return time.time_ns()


class Identified(models.Model):
    id = models.CharField(primary_key=True, max_length=24, default=new_id, editable=False)

    class Meta:
        abstract = True


class Ordered(Identified):
    """Listed in the order of arrival, the same on every screen."""

    position = models.BigIntegerField(default=next_position, editable=False)

    class Meta:
        abstract = True
        ordering = ("position", "id")

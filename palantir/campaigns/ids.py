"""Rows are named at random, so that an id tells a player nothing about what the GM has made."""

import hashlib
import secrets
import time

from django.db import models

ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789"


def _spelt(octets: bytes) -> str:
    return "".join(ALPHABET[octet % len(ALPHABET)] for octet in octets)


def new_id() -> str:
    return _spelt(secrets.token_bytes(12))


def id_from(key: str) -> str:
    """The same for the same key, so that a form sent twice makes one row."""
    return _spelt(hashlib.blake2s(key.encode(), digest_size=12).digest())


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

"""Which tables and columns a campaign's file holds, read from the models themselves.

A table is in the file when its rows would be deleted with the campaign, or with one of the
creatures that travel with it. A new game or model needs no code here.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, TypeAlias

from django.apps import apps
from django.db import models

from bestiary.models import Creature
from palantir.accounts.models import User
from palantir.campaigns.models import Campaign

Table = type[models.Model]
Column: TypeAlias = "models.Field[Any, Any]"

ROOTS: tuple[Table, ...] = (Campaign, Creature)

LEFT_OUT = {
    # Secrets that open this server, and what only its browsers are waiting for.
    "campaigns.campaign.invitation_token",
    "campaigns.campaign.table_token",
    "campaigns.campaign.deleted_at",
    "campaigns.seat.recovery_digest",
    "campaigns.seat.awake_leases",
    "campaigns.seatrequest",
    "campaigns.wanteddice",
    "characters.herolink",
    # What an undo needs. It writes rows without a check, so it can never come from a file.
    "campaigns.entry.saved",
    "campaigns.entry.replay",
    "campaigns.entry.touched",
    "campaigns.entry.refers",
    "campaigns.entry.ref",
}


@cache
def paths() -> dict[Table, tuple[Table, str]]:
    """For each table, parents first: its root, and the lookup that leads there."""
    found = {root: (root, "pk") for root in ROOTS}
    others = [model for model in apps.get_models() if model._meta.label_lower not in LEFT_OUT]
    # A key that can be null might miss rows, so it serves only where there is no other.
    while links := sorted(_links(others, found), key=lambda link: link.null):
        root, onward = found[links[0].related_model]
        found[links[0].model] = (root, f"{links[0].name}__{onward}")
    return found


def _links(tables: list[Table], found: Mapping[Table, object]) -> Iterator[Any]:
    for table in tables:
        for column in () if table in found else table._meta.concrete_fields:
            if column.related_model in found and _cascades(column):
                yield column


def _cascades(column: Column) -> bool:
    return getattr(column.remote_field, "on_delete", None) is models.CASCADE


@cache
def tables() -> dict[str, Table]:
    return {table._meta.label_lower: table for table in paths()}


@cache
def columns(table: Table) -> dict[str, Column]:
    """A counted id is left out too: the order of the rows says all that it did."""
    return {
        column.name: column
        for column in table._meta.concrete_fields
        if f"{table._meta.label_lower}.{column.name}" not in LEFT_OUT
        and column is not table._meta.auto_field
    }


def names_a_person(column: Column) -> bool:
    """People stay on their server. Such a column says only whether it names anyone."""
    return column.related_model is User

"""Between a hero of any game and their `Character` row."""

from collections.abc import Iterator
from typing import Any

from django.db import models

from characters.models import Character
from palantir.campaigns.rows import Columns, Stored
from palantir.compiled import compiled
from palantir.rules.party import Member

# Each field of a `Member` but its id, and its column.
COLUMNS = {"name": "name", "status": "status", "player": "seat_id", "borrower": "borrower_id"}


@compiled
def _sheets(model: type[models.Model], campaign_id: str) -> models.QuerySet[Any, Any]:
    own = [field.attname for field in model._meta.fields]
    return (
        model._default_manager.filter(character__campaign_id=campaign_id)
        .order_by("character__position", "character_id")
        .values(*own, *(f"character__{column}" for column in COLUMNS.values()))
    )


def sheets(model: type[models.Model], campaign_id: str) -> Iterator[dict[str, Any]]:
    """A game's sheets in the party's order, each with the fields of a `Member`. One query."""
    for row in _sheets(model, campaign_id):
        member = {field: row[f"character__{column}"] for field, column in COLUMNS.items()}
        yield {**row, **member, "id": row["character_id"]}


def _character(hero: Member) -> Columns:
    return {column: getattr(hero, field) for field, column in COLUMNS.items()}


# For any state that has `heroes` by id.
CHARACTERS: Stored[Any] = Stored(Character, lambda table: table.heroes, _character)

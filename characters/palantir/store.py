"""Where heroes, their items and the party's own affairs lie in the database."""

from collections import defaultdict
from dataclasses import asdict
from typing import Any

from django.db.models import QuerySet

from characters.models import (
    Character,
    PalantirHouse,
    PalantirItem,
    PalantirLongAction,
    PalantirParty,
    PalantirSheet,
)
from palantir.campaigns.columns import Shape
from palantir.campaigns.models import Campaign
from palantir.campaigns.rows import Columns, Stored, rows_of
from palantir.compiled import Listed, compiled
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.house import BY_THE_BOOK, House
from palantir.rules.palantir.items import Item
from palantir.rules.palantir.table import LongAction, Options, Stash, Table
from palantir.rules.palantir.terms import Attribute

HERO, ITEM, LONG_ACTION = Shape(Hero), Shape(Item), Shape(LongAction)
OPTIONS, HOUSE = Shape(Options), Shape(House)
SHEET_COLUMNS = [field.attname for field in PalantirSheet._meta.fields]
IDENTITY = ("name", "status", "seat_id", "borrower_id")


@compiled
def _rows(campaign_id: str) -> QuerySet[Any, Any]:
    sheets = (
        PalantirSheet.objects.filter(character__campaign_id=campaign_id)
        .order_by("character__position", "character_id")
        .values(*SHEET_COLUMNS, *(f"character__{column}" for column in IDENTITY))
    )
    return Campaign.objects.filter(id=campaign_id).values(
        sheet_rows=Listed(sheets),
        item_rows=Listed(PalantirItem.objects.filter(campaign=campaign_id).values()),
        party_rows=Listed(PalantirParty.objects.filter(campaign=campaign_id).values()),
        work_rows=Listed(PalantirLongAction.objects.filter(campaign=campaign_id).values()),
        house_rows=Listed(PalantirHouse.objects.filter(campaign=campaign_id).values()),
    )


def load(campaign_id: str) -> Table:
    rows = _rows.or_404(campaign_id)
    items: dict[str | None, list[Item]] = defaultdict(list)
    for row in rows["item_rows"]:
        items[row["character_id"]].append(ITEM.read({**row, "inside": row["inside_id"]}))
    heroes = [_hero(row, items[row["character_id"]]) for row in rows["sheet_rows"]]
    party = PalantirParty(**next(iter(rows["party_rows"]), {}))
    works = map(LONG_ACTION.read, rows["work_rows"])
    options, house = _rules_in(next(iter(rows["house_rows"]), None))
    return Table(
        heroes={hero.id: hero for hero in heroes},
        stash=Stash(tuple(items[None]), party.coins),
        day=party.day,
        long_actions={work.id: work for work in works},
        id=campaign_id,
        options=options,
        house=house,
    )


def house_at(campaign_id: str | None) -> tuple[Options, House]:
    return _rules_in(rows_of.first(PalantirHouse, campaign_id) if campaign_id else None)


def _rules_in(row: Columns | None) -> tuple[Options, House]:
    return (OPTIONS.read(row["options"]), HOUSE.read(row)) if row else (Options(), BY_THE_BOOK)


def _house(rules: tuple[Options, House]) -> Columns:
    options, house = rules
    return {"options": OPTIONS.columns(options), **HOUSE.columns(house)}


def _hero(row: dict[str, Any], items: list[Item]) -> Hero:
    identity = {
        "id": row["character_id"],
        "name": row["character__name"],
        "status": row["character__status"],
        "player": row["character__seat_id"],
        "borrower": row["character__borrower_id"],
    }
    scores = {attribute: row[attribute] for attribute in Attribute}
    return HERO.read({**row, **identity, "scores": scores, "items": items})


def _identity(hero: Hero) -> Columns:
    return dict(zip(IDENTITY, (hero.name, hero.status, hero.player, hero.borrower), strict=True))


def _sheet(hero: Hero) -> Columns:
    columns = HERO.columns(hero)
    columns |= columns["scores"]
    return {name: columns[name] for name in SHEET_COLUMNS if name in columns}


def _items(table: Table) -> dict[str, tuple[str | None, Item]]:
    held = {item.id: (hero.id, item) for hero in table.heroes.values() for item in hero.items}
    return {**held, **{item.id: (None, item) for item in table.stash.items}}


def _item(held: tuple[str | None, Item]) -> Columns:
    holder, item = held
    return ITEM.columns(item, ("id", "inside")) | {"character_id": holder, "inside_id": item.inside}


TABLES: list[Stored[Table]] = [
    Stored(Character, lambda table: table.heroes, _identity),
    Stored(PalantirSheet, lambda table: table.heroes, _sheet),
    Stored(PalantirItem, _items, _item, together="character_id"),
    Stored(PalantirParty, lambda t: {t.id: {"day": t.day, "coins": t.stash.coins}}, dict),
    Stored(PalantirHouse, lambda table: {table.id: (table.options, table.house)}, _house),
    Stored(
        PalantirLongAction,
        lambda table: table.long_actions,
        lambda work: {name: value for name, value in asdict(work).items() if name != "id"},
    ),
]

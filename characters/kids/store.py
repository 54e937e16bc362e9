"""Where heroes, their things and spells, and the party's own affairs lie in the database."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from django.db.models import Model, QuerySet

from characters import identity
from characters.models.kids import KidsItem, KidsKnownSpell, KidsParty, KidsSheet, KidsWrittenSpell
from palantir.campaigns import stores
from palantir.campaigns.columns import Shape
from palantir.campaigns.models import Campaign
from palantir.campaigns.rows import Columns, Stored, rows_of
from palantir.compiled import compiled
from palantir.rules.kids.hero import Hero, KnownSpell
from palantir.rules.kids.items import Item
from palantir.rules.kids.spells import Spell
from palantir.rules.kids.table import Options, Table

HERO, SPELL, OPTIONS = Shape(Hero), Shape(Spell), Shape(Options)


def load(campaign: Campaign) -> Table:
    campaign_id = campaign.id
    items, spells = _by_hero(KidsItem, campaign_id), _by_hero(KidsKnownSpell, campaign_id)
    heroes = [
        HERO.read({**row, "items": items[row["id"]], "spells": spells[row["id"]]})
        for row in identity.sheets(KidsSheet, campaign_id)
    ]
    party = next(iter(rows_of(KidsParty, campaign_id)), {"day": 1})
    written = rows_of(KidsWrittenSpell, campaign_id)
    return Table(
        id=campaign_id,
        heroes={hero.id: hero for hero in heroes},
        day=party["day"],
        own_spells={row["id"]: SPELL.read({**row, "key": row["id"]}) for row in written},
        options=stores.options_of(campaign, OPTIONS),
    )


@compiled
def _held(model: type[Model], campaign_id: str) -> QuerySet[Any, Columns]:
    return model._default_manager.filter(character__campaign_id=campaign_id).values()


def _by_hero(model: type[Model], campaign_id: str) -> dict[str, list[Columns]]:
    held = defaultdict(list)
    for row in _held(model, campaign_id):
        held[row["character_id"]].append(row)
    return held


def _belongings(
    model: type[Model], shape: Shape[Any], of: Callable[[Hero], Iterable[Item | KnownSpell]]
) -> Stored[Table]:
    return Stored(
        model,
        lambda table: {it.id: (hero.id, it) for hero in table.heroes.values() for it in of(hero)},
        lambda held: shape.columns(held[1], without=["id"]) | {"character_id": held[0]},
    )


def _sheet(hero: Hero) -> Columns:
    return HERO.columns(hero, without=["id", *identity.COLUMNS, "items", "spells"])


TABLES: list[Stored[Table]] = [
    identity.CHARACTERS,
    Stored(KidsSheet, lambda table: table.heroes, _sheet),
    _belongings(KidsItem, Shape(Item), lambda hero: hero.items),
    _belongings(KidsKnownSpell, Shape(KnownSpell), lambda hero: hero.spells),
    Stored(KidsWrittenSpell, lambda t: t.own_spells, lambda each: SPELL.columns(each, ["key"])),
    Stored(KidsParty, lambda table: {table.id: {"day": table.day}}, dict),
    stores.options_table(OPTIONS),
]

"""Between a Palantír hero and their part of a file."""

from itertools import count
from typing import Any

from characters.games import Filing
from characters.palantir.store import HERO
from characters.palantir.version_1 import Sheet
from palantir.rules.palantir import journeys, soundness
from palantir.rules.palantir.hero import Hero


def _write(hero: Hero) -> dict[str, Any]:
    hero = journeys.relabelled(hero, (f"item_{number}" for number in count(1)))
    sheet = HERO.columns(hero, without=("id", "player", "borrower", "extensions"))
    sheet["used"] = dict(sorted(sheet["used"].items()))
    for affliction in sheet["afflictions"]:
        del affliction["id"]
    return sheet


def _read(sheet: Sheet) -> Hero:
    columns = sheet.model_dump()
    for number, affliction in enumerate(columns["afflictions"]):
        affliction["id"] = f"affliction_{number}"
    return HERO.read({**columns, "id": "imported"})


FILING = Filing(sheet=Sheet, write=_write, read=_read, flaws=soundness.flaws)

"""Between a hero of 2d6 Adventures and their part of a file."""

from collections.abc import Iterator
from typing import Any

from characters.games import Filing
from characters.kids.store import HERO
from characters.kids.version_1 import Sheet
from palantir.rules.kids.hero import Hero
from palantir.rules.names import folded
from palantir.rules.party import Status
from palantir.rules.refusal import Refusal
from palantir.web.documents import Place


def _write(hero: Hero) -> dict[str, Any]:
    """What the GM has ruled for the next roll stays at the table."""
    sheet = HERO.columns(hero, without=("id", "player", "borrower", "modifier", "ruled_out"))
    sheet["skills"] = dict(sorted(sheet["skills"].items()))
    for held in (*sheet["items"], *sheet["spells"]):
        del held["id"]
    return sheet


def _read(sheet: Sheet) -> Hero:
    columns = sheet.model_dump()
    columns["skills"] = {skill: levels for skill, levels in sheet.skills.items() if levels}
    columns["spells"] = [{**spell, "id": "imported"} for spell in columns["spells"]]
    return HERO.read({**columns, "id": "imported"})


def _flaws(hero: Hero) -> Iterator[tuple[Place, Refusal]]:
    most = 0 if hero.status is Status.DEAD else hero.max_hit_points
    if hero.hit_points > most:
        yield ["hit_points"], Refusal("too_large", most=most)
    if hero.doomed and not hero.dying:
        yield ["doomed"], Refusal("not_dying", who=hero.name)
    names = {
        "items": [item.name for item in hero.items],
        "spells": [spell.name for spell in hero.spells],
    }
    for part, every in names.items():
        for index in (index for index, name in enumerate(every) if not name):
            yield [part, index, "name"], Refusal("required")
    unique = {
        "languages": [folded(language.name) for language in hero.languages],
        "spells": [spell.key for spell in hero.spells],
    }
    for part, keys in unique.items():
        for index in (index for index, key in enumerate(keys) if key in keys[:index]):
            yield [part, index], Refusal("given_twice")


FILING = Filing(sheet=Sheet, write=_write, read=_read, flaws=_flaws)

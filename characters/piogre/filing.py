"""Between a PIOGRE hero and their part of a file."""

from collections.abc import Iterator
from typing import Any

from characters.games import Filing
from characters.piogre.store import HERO
from characters.piogre.version_1 import Sheet
from palantir.rules.piogre.characters import Hero
from palantir.rules.piogre.traits import NAMED
from palantir.rules.refusal import Refusal
from palantir.web.documents import Place


def _write(hero: Hero) -> dict[str, Any]:
    columns = HERO.columns(hero)
    for each in (*columns["wounds"], *columns["items"]):
        del each["id"]
    return {name: columns[name] for name in Sheet.model_fields}


def _read(sheet: Sheet) -> Hero:
    columns = sheet.model_dump()
    for wound in columns["wounds"]:
        wound["id"] = "imported"
    return HERO.read({**columns, "id": "imported"})


def _flaws(hero: Hero) -> Iterator[tuple[Place, Refusal]]:
    if hero.endurance > hero.max_endurance:
        yield ["endurance"], Refusal("too_large", most=hero.max_endurance)
    for place, trait in enumerate(hero.traits):
        if trait.kind in NAMED and not trait.name:
            yield ["traits", place, "name"], Refusal("required")
        if trait.x > trait.top:
            yield ["traits", place, "x"], Refusal("too_large", most=trait.top)
    listed = {
        "skills": [each.ref for each in hero.skills],
        "traits": [each.ref for each in hero.traits],
        "instincts": [str(each) for each in hero.instincts],
    }
    for field, refs in listed.items():
        for place, ref in enumerate(refs):
            if ref in refs[:place]:
                yield [field, place], Refusal("given_twice")


FILING = Filing(sheet=Sheet, write=_write, read=_read, flaws=_flaws)

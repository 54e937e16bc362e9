"""Things, written as the book writes them: "Javelin (+0 / +0, 24 m)", "Shield (=< 1)"."""

import re
from dataclasses import replace

from palantir.rules.kids.items import CATALOGUE, Item
from palantir.rules.names import folded, spellings

SHORT_NAMES = {"sword": ("sword", "epee"), "light_armour": ("armour", "armure")}
WARES = {
    name: item
    for key, item in CATALOGUE.items()
    for name in (*spellings(item.name), *SHORT_NAMES.get(key, ()))
}

# A comma between brackets is that of a range: "Javelin (+0 / +0, 24 m)".
BETWEEN_THINGS = re.compile(r"[\n;]|,(?![^()\n]{0,20}\))")
COUNTED = re.compile(r"(?P<count>[1-9][0-9]{0,2}) (?:[x×] )?(?P<name>.+)")
NUMBERS = re.compile(r"(?P<name>.+?) ?\((?P<numbers>[^()]+)\)")
BONUS = r"(?:\+?([0-9]{1,2})|-+)"
WEAPON = re.compile(rf"{BONUS} ?/ ?{BONUS}(?:,? ([0-9]{{1,3}}) ?m)?")
ARMOUR = re.compile(r"(?:=<|<=) ?([0-9]{1,2})")


def things_in(text: str) -> list[Item]:
    return [thing(part) for part in BETWEEN_THINGS.split(text) if part.strip()]


def thing(written: str) -> Item:
    words = " ".join(written.split())
    if counted := COUNTED.fullmatch(words):
        return replace(_one(counted["name"]), count=int(counted["count"]))
    return _one(words)


def _one(words: str) -> Item:
    """Brackets that hold neither a weapon's numbers nor armour's are part of the name."""
    if bracketed := NUMBERS.fullmatch(words):
        name, numbers = bracketed["name"], folded(bracketed["numbers"])
        if weapon := WEAPON.fullmatch(numbers):
            melee, shooting, reach = (int(each) if each else None for each in weapon.groups())
            return Item(name=name, melee=melee, shooting=shooting, reach=reach or 0)
        if armour := ARMOUR.fullmatch(numbers):
            return Item(name=name, armour=int(armour[1]))
    return _ware(words)


def _ware(name: str) -> Item:
    return WARES.get(folded(name)) or WARES.get(folded(name).removesuffix("s")) or Item(name=name)

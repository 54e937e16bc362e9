"""Things, written as the book writes them: "Javelin (+0 / +0, 24 m)", "Shield (=< 1)"."""

import re
from dataclasses import replace

from palantir.rules import pasted
from palantir.rules.kids.items import CATALOGUE, Item
from palantir.rules.names import folded, spellings, stem

SHORT_NAMES = {"sword": ("sword", "épée"), "light_armour": ("armour", "armor", "armure")}
WARES = {
    stem(name): item
    for key, item in CATALOGUE.items()
    for name in (*spellings(item.name), *SHORT_NAMES.get(key, ()))
}

# Commas part things, except in brackets or in a number: "Javelin (+0 / +0, 24 m)", "1,5 m".
ONE_THING = re.compile(r"(?:\([^()]*\)|(?<=[0-9]),(?=[0-9])|[^,;])+")
ARTICLE = re.compile(r"^(?:an?|one|une?) ", re.IGNORECASE)

# The numbers are matched with their spaces taken out.
NUMBERS = re.compile(r"(?P<name>.+?) ?\((?P<numbers>[^()]+)\)\.?")
BONUS = r"(?:\+?([0-9]{1,2})|-+)"
WEAPON = re.compile(rf"{BONUS}/{BONUS}(?:[,;]([0-9]{{1,3}})(?:m|met(?:re|er)s?)?)?")
ARMOUR = re.compile(r"(?:=<|<=)([0-9]{1,2})")


def things_in(text: str) -> list[Item]:
    parts = (part for line in pasted.lines(text) for part in ONE_THING.findall(line))
    return [thing(part) for part in parts if part.strip()]


def thing(written: str) -> Item:
    count, name = pasted.counted(written)
    return replace(_one(name), count=count)


def _one(words: str) -> Item:
    """Brackets that hold neither a weapon's numbers nor armour's are part of the name."""
    if bracketed := NUMBERS.fullmatch(words):
        name, numbers = bracketed["name"], folded(bracketed["numbers"])
        numbers = re.sub(r"(?<=[0-9]) (?=[0-9])", ",", numbers).replace(" ", "")
        if weapon := WEAPON.fullmatch(numbers):
            melee, shooting, reach = (int(each) if each else None for each in weapon.groups())
            return Item(name=name, melee=melee, shooting=shooting, reach=reach or 0)
        if armour := ARMOUR.fullmatch(numbers):
            return Item(name=name, armour=int(armour[1]))
    return WARES.get(stem(ARTICLE.sub("", words))) or Item(name=words)

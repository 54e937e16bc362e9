"""Reading a hero off a paper sheet, whose things are written as the book writes them."""

import re
from dataclasses import replace

from palantir.rules.kids.creation import SKILL_LEVELS
from palantir.rules.kids.hero import FIRST_HIT_POINTS, XP_FOR_LEVEL, Hero, KnownSpell, level_for
from palantir.rules.kids.items import CATALOGUE, Item
from palantir.rules.kids.schools import School
from palantir.rules.kids.spells import Spell
from palantir.rules.kids.table import Table
from palantir.rules.names import folded, spellings

SHORT_NAMES = {"sword": ("sword", "epee"), "light_armour": ("armour", "armure")}
WARES = {
    name: item
    for key, item in CATALOGUE.items()
    for name in (*spellings(item.name), *SHORT_NAMES.get(key, ()))
}

# A comma between brackets is that of a range: "Javelin (+0 / +0, 24 m)".
BETWEEN_THINGS = re.compile(r"[\n;]|,(?![^()\n]{0,20}\))")
COUNTED = re.compile(r"(?:(?P<count>[1-9][0-9]{0,2}) (?:[x×] )?)?(?P<name>.+)")
NUMBERS = re.compile(r"(?P<name>.+?) ?\((?P<numbers>[^()]+)\)")
BONUS = r"(?:\+?([0-9]{1,2})|-+)"
WEAPON = re.compile(rf"{BONUS} ?/ ?{BONUS}(?:,? ([0-9]{{1,3}}) ?m)?")
ARMOUR = re.compile(r"(?:=<|<=) ?([0-9]{1,2})")


def blank_hero(level: int | None, xp: int | None) -> Hero:
    """What a sheet leaves out follows from its level, or from its XP."""
    level = level or level_for(xp or 0)
    return Hero(
        id="new",
        name="",
        strength=0,
        agility=0,
        intelligence=0,
        level=level,
        xp=XP_FOR_LEVEL[level - 1] if xp is None else xp,
        max_hit_points=FIRST_HIT_POINTS + level - 1,
    )


def skill_levels(hero: Hero) -> int:
    return sum(hero.skills.values()) + sum(each.levels for each in hero.languages)


def skill_levels_due(hero: Hero) -> int:
    return SKILL_LEVELS + hero.level - 1


def things_in(text: str) -> list[Item]:
    written = (" ".join(part.split()) for part in BETWEEN_THINGS.split(text))
    return [
        replace(_thing(counted["name"]), count=int(counted["count"] or 1))
        for counted in map(COUNTED.fullmatch, written)
        if counted
    ]


def _thing(words: str) -> Item:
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


def spell_named(table: Table, name: str, school: School, key: str) -> KnownSpell:
    """The spell book's, or else one that is on this sheet alone."""
    known = (each for each in table.spell_book.values() if folded(name) in spellings(each.name))
    return KnownSpell.of(next(known, Spell(key=key, name=name, school=school)), "new")

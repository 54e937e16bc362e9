"""What a paper sheet leaves unsaid, and what it should add up to."""

from palantir.rules.kids.creation.draft import SKILL_LEVELS
from palantir.rules.kids.hero import FIRST_HIT_POINTS, XP_FOR_LEVEL, Hero, KnownSpell, level_for
from palantir.rules.kids.schools import School
from palantir.rules.kids.spells import Spell
from palantir.rules.kids.table import Table
from palantir.rules.names import folded, spellings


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


def characteristics_are_possible(hero: Hero) -> bool:
    """Two dice each, and a point for each level after the first."""
    scores = hero.scores.values()
    return min(scores) >= 2 and sum(max(0, score - 12) for score in scores) < hero.level


def spell_named(table: Table, name: str, school: School, key: str) -> KnownSpell:
    """The spell book's, or else one that is on this sheet alone."""
    known = (each for each in table.spell_book.values() if folded(name) in spellings(each.name))
    return KnownSpell.of(next(known, Spell(key=key, name=name, school=school)), "new")

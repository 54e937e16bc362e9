"""Leaving a hero's making to chance, in part or in whole."""

from dataclasses import replace

from palantir.rules import content
from palantir.rules.dice import Dice, Die, pick
from palantir.rules.kids import levels
from palantir.rules.kids.creation.draft import THROWN, Draft, hero_from
from palantir.rules.kids.hero import Hero
from palantir.rules.kids.schools import RING
from palantir.rules.kids.table import Table
from palantir.rules.kids.terms import SKILLS, Characteristic, Skill

NAMES: tuple[str, ...] = tuple(content.read("palantir.rules.kids", "names")["names"])


def throw(dice: Dice) -> list[int]:
    return dice.roll([Die(6, "test")] * THROWN, "")


def name(dice: Dice, table: Table) -> str:
    taken = {hero.name for hero in table.heroes.values()}
    return pick(dice, [each for each in NAMES if each not in taken] or NAMES)


def trained(dice: Dice, draft: Draft) -> Draft:
    """The levels that are left go to skills of the best characteristic, its first one above all."""
    calling, *others = SKILLS[max(Characteristic, key=draft.score)]
    for skill in (*[calling] * 3, *[pick(dice, others)] * 2, pick(dice, Skill)):
        draft = draft.training(skill)
    return draft


def hero(dice: Dice, table: Table, level: int = 1) -> Hero:
    """Good at something: the best dice go to one characteristic."""
    draft, gift = Draft().with_faces(throw(dice)), pick(dice, Characteristic)
    first = 2 * list(Characteristic).index(gift)
    best, rest = draft.kept[:2], draft.kept[2:]
    draft = trained(dice, replace(draft, places=(*rest[:first], *best, *rest[first:])))
    made = hero_from(replace(draft, school=pick(dice, RING), name=name(dice, table)), table, level)
    while made.level_due:
        levels.train(made, pick(dice, made.skills))
        levels.grow(made, pick(dice, Characteristic))
    return made

"""Gaining levels, one at a time."""

from typing import Annotated

from annotated_types import Interval

from palantir.rules import limits
from palantir.rules.commands import Many
from palantir.rules.names import Id
from palantir.rules.palantir import rolls
from palantir.rules.palantir.asking import chosen
from palantir.rules.palantir.book import Talent
from palantir.rules.palantir.hero import (
    HIGHEST_SCORE,
    TALENTS_AT_LEVEL,
    TOP_LEVEL,
    Hero,
    Level,
)
from palantir.rules.palantir.house import House
from palantir.rules.palantir.play import AnyHero, MyHero, Play, command
from palantir.rules.palantir.terms import Attribute
from palantir.rules.refusal import Refusal


def talents_on_offer(house: House, hero: Hero) -> dict[Id, Talent]:
    """What the hero chooses among on reaching the next level, if that level brings a talent."""
    if hero.level == TOP_LEVEL or TALENTS_AT_LEVEL[hero.level] == TALENTS_AT_LEVEL[hero.level - 1]:
        return {}
    known = hero.every_talent
    return {key: talent for key, talent in house.every_talent.items() if key not in known}


@command.anyone
def level_up(
    play: Play, hero: MyHero, level: Level, attribute: Attribute, talent: Id | None = None
) -> None:
    if level != hero.level + 1:
        raise Refusal("already_answered")
    if not hero.level_due:
        play.forbid("level_not_due", who=hero.name)
    if hero.scores[attribute] == HIGHEST_SCORE:
        raise Refusal("too_large", field="attribute", most=HIGHEST_SCORE)
    on_offer = talents_on_offer(play.table.house, hero)
    if on_offer and talent not in on_offer:
        raise Refusal("choose_a_talent", field="talent")
    hero.level = level
    hero.set_score(attribute, hero.scores[attribute] + 1)
    play.tell_of(hero, "levelled", level=level, attribute=attribute)
    if on_offer and talent:
        hero.set_talents(hero.every_talent | {talent: on_offer[talent]})
        play.tell_of(hero, "learned", name=on_offer[talent].name)


@command.gm
def grant_xp(
    play: Play, amount: Annotated[int, Interval(ge=1, le=limits.NUMBER)], heroes: Many[AnyHero] = ()
) -> None:
    for hero in chosen(heroes, awake=False):
        rolls.gain_xp(play, hero, amount)


@command.gm
def set_talents(play: Play, hero: AnyHero, talents: Many[Id] = ()) -> None:
    every = play.table.house.every_talent | hero.every_talent
    if not every.keys() >= set(talents):
        raise Refusal("unknown_talent", field="talents")
    hero.set_talents({key: every[key] for key in talents})
    play.tell_of(hero, "talents_set", names=[talent.name for talent in hero.every_talent.values()])

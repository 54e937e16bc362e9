"""Gaining levels, one at a time."""

from typing import Annotated

from annotated_types import Interval

from palantir.rules import limits
from palantir.rules.commands import Many
from palantir.rules.palantir import rolls, wounds
from palantir.rules.palantir.asking import chosen
from palantir.rules.palantir.book import TALENTS
from palantir.rules.palantir.hero import (
    HIGHEST_SCORE,
    TALENTS_AT_LEVEL,
    TOP_LEVEL,
    Hero,
    Level,
    TalentKey,
)
from palantir.rules.palantir.play import AnyHero, MyHero, Play, command
from palantir.rules.palantir.terms import Attribute
from palantir.rules.refusal import Refusal


def talents_on_offer(hero: Hero) -> list[str]:
    """What the hero chooses among on reaching the next level, if that level brings a talent."""
    if hero.level == TOP_LEVEL or TALENTS_AT_LEVEL[hero.level] == TALENTS_AT_LEVEL[hero.level - 1]:
        return []
    return [key for key in TALENTS if key not in hero.talents]


@command.anyone
def level_up(
    play: Play, hero: MyHero, level: Level, attribute: Attribute, talent: TalentKey | None = None
) -> None:
    if level != hero.level + 1:
        raise Refusal("already_answered")
    if not hero.level_due:
        play.forbid("level_not_due", who=hero.name)
    if hero.scores[attribute] == HIGHEST_SCORE:
        raise Refusal("too_large", field="attribute", most=HIGHEST_SCORE)
    on_offer = talents_on_offer(hero)
    if on_offer and talent not in on_offer:
        raise Refusal("choose_a_talent", field="talent")
    hero.level = level
    wounds.set_score(hero, attribute, hero.scores[attribute] + 1)
    play.tell_of(hero, "levelled", level=level, attribute=attribute)
    if on_offer and talent:
        hero.talents += (talent,)
        play.tell_of(hero, "learned", name=TALENTS[talent].name)


@command.gm
def grant_xp(
    play: Play, amount: Annotated[int, Interval(ge=1, le=limits.NUMBER)], heroes: Many[AnyHero] = ()
) -> None:
    for hero in chosen(heroes, awake=False):
        rolls.gain_xp(play, hero, amount)


@command.gm
def set_talents(play: Play, hero: AnyHero, talents: Many[TalentKey] = ()) -> None:
    hero.talents = tuple(dict.fromkeys(talents))
    play.tell_of(hero, "talents_set", names=[TALENTS[key].name for key in hero.talents])

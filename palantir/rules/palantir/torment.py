"""The Hope and Torment extension: terror wears hope down, to panic and at last to madness."""

from dataclasses import replace
from typing import Annotated

from pydantic import AfterValidator

from palantir.rules.commands import Many
from palantir.rules.notation import Pool
from palantir.rules.palantir import afflictions, essences, rolls, wounds
from palantir.rules.palantir.asking import chosen
from palantir.rules.palantir.book import EXTENSIONS
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.homebrew import OwnCondition
from palantir.rules.palantir.hope import (
    DESPAIR,
    HOPE_AFTER,
    MOST_CRISES,
    SEIZED_HEART,
    SELF_HARM,
    Crises,
    Hope,
)
from palantir.rules.palantir.play import AnyHero, MyHero, Play, command
from palantir.rules.palantir.terms import Extension
from palantir.rules.party import Status
from palantir.rules.refusal import Refusal
from palantir.rules.usage import usage_die


def _set(play: Play, hero: Hero, hope: Hope) -> None:
    was, hero.hope = hero.hope, hope
    if hope.mad and not was.mad:
        hero.status = hero.status if hero.status is Status.DEAD else Status.RETIRED
        play.tell_of(hero, "went_mad")
    elif was.mad and not hope.mad:
        hero.hope = replace(hope, ending=0)
        hero.status = Status.ACTIVE if hero.status is Status.RETIRED else hero.status
    elif was.sides and not hope.sides:
        play.tell_of(hero, "tormented")


@command.anyone
def roll_hope(play: Play, hero: MyHero) -> None:
    """In the face of terror, or after a misdeed."""
    play.require_extension(Extension.HOPE)
    left = essences.roll_die(play, hero, EXTENSIONS.hope, hero.hope.sides)
    _set(play, hero, replace(hero.hope, sides=left))


@command.gm
def terrify(play: Play, heroes: Many[AnyHero] = ()) -> None:
    play.require_extension(Extension.HOPE)
    for hero in chosen(heroes, awake=False):
        if hero.hope.sides:
            roll_hope(play, hero)
        else:
            play.tell_of(hero, "still_tormented")


@command.gm
def start_crisis(play: Play, hero: AnyHero, crises: Crises) -> None:
    """`crises` is how many the hero has had, so that two GMs start this one only once."""
    play.require_extension(Extension.HOPE)
    if crises != hero.hope.crises or crises == MOST_CRISES:
        raise Refusal("already_answered")
    if not hero.present:
        raise Refusal("cannot_act", who=hero.name)
    if hero.hope.sides:
        play.forbid("not_tormented", who=hero.name)
    rolls.all_play_on(play, hero)
    thrown = play.throw(Pool(1, 6), "panic", hero.name)
    row = EXTENSIONS.panic[thrown.total - 1]
    play.tell_of(hero, "panicked", name=row.name, text=row.text, thrown=[thrown])
    if thrown.total == DESPAIR:
        play.tell_of(hero, "adjusted", value="bravery", was=hero.bravery, now=0)
        hero.bravery = 0
    elif thrown.total == SELF_HARM:
        wounds.wound(play, hero)
    else:
        helpless = thrown.total == SEIZED_HEART
        fit = OwnCondition(name=row.name, text=row.text, rounds="1d6", helpless=helpless)
        afflictions.impose(play, hero, fit)
    hero.hope = Hope(HOPE_AFTER[crises + 1], crises + 1)
    play.tell_of(hero, "hope_returned", sides=hero.hope.sides, now=crises + 1, most=MOST_CRISES)


@command.anyone
def roll_madness(play: Play, hero: MyHero) -> None:
    """For a player who would rather not choose how their hero's story ends."""
    play.require_extension(Extension.HOPE)
    if not hero.hope.mad or hero.hope.ending:
        raise Refusal("already_answered")
    thrown = play.throw(Pool(1, 6), "madness", hero.name)
    hero.hope, row = replace(hero.hope, ending=thrown.total), EXTENSIONS.madness[thrown.total - 1]
    play.tell_of(hero, "madness_told", name=row.name, text=row.text, thrown=[thrown])


@command.gm
def set_hope(
    play: Play, hero: AnyHero, sides: Annotated[int, AfterValidator(usage_die)], crises: Crises
) -> None:
    play.require_extension(Extension.HOPE)
    event = "hope_set" if sides else "hope_zeroed"
    play.tell_of(hero, event, sides=sides, now=crises, most=MOST_CRISES)
    _set(play, hero, replace(hero.hope, sides=sides, crises=crises))

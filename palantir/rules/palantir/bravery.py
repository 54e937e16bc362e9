"""Bravery: giving the point that a 6 earns, and spending one to force fate."""

from dataclasses import replace

from palantir.rules import limits
from palantir.rules.names import Id
from palantir.rules.palantir import rolls
from palantir.rules.palantir.play import AnyHero, Play, command
from palantir.rules.palantir.prompts import HeldRoll, Offer, PointToGive
from palantir.rules.palantir.terms import Period, Use
from palantir.rules.refusal import Refusal
from palantir.rules.step import Audience


@command.anyone
def force_fate(play: Play, prompt: Id) -> None:
    held = play.answer(prompt, HeldRoll)
    hero = play.hero(held.hero)
    if held.roll.succeeded:
        raise Refusal("already_answered")
    if not hero.can_force_fate:
        play.forbid("cannot_force", who=hero.name)
    if held.secret:
        play.audience = Audience.ACTOR
    hero.bravery = max(0, hero.bravery - 1)
    hero.used[Use.FORCE_FATE] = Period.LONG_REST
    extra = tuple(play.dice.roll([rolls.BRAVERY], hero.name))
    roll = replace(held.roll, bravery=held.roll.bravery + extra, forced=True)
    play.tell_of(hero, "forced", attribute=roll.check.attribute, roll=roll)
    rolls.inspire(play, hero, extra)
    if roll.succeeded:
        for moment in play.table.waiting_on(Offer, hero):
            play.close(moment)
    rolls.conclude(play, hero, roll, held.stakes)


@command.anyone
def accept_roll(play: Play, prompt: Id) -> None:
    rolls.accept(play, play.answer(prompt, HeldRoll), aloud=True)


@command.anyone
def give_point(play: Play, prompt: Id, to: AnyHero) -> None:
    giver = play.hero(play.answer(prompt, PointToGive).hero)
    if to is giver or not to.present:
        raise Refusal("not_a_companion")
    to.bravery = min(limits.NUMBER, to.bravery + 1)
    play.tell_of(giver, "gave_point", target=to.name)

"""Making an attribute roll: the dice, their XP and sixes, and what waits on the result."""

from collections.abc import Iterable
from functools import singledispatch

from palantir.rules import limits
from palantir.rules.dice import Die
from palantir.rules.palantir.checks import D6, Modifier, Result, Roll
from palantir.rules.palantir.circumstances import PLAINLY, Circumstances, How, check_for, ticked
from palantir.rules.palantir.effects import Does, Power, having
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.play import Interrupted, MyHero, Play, command
from palantir.rules.palantir.prompts import HeldRoll, Nothing, Offer, PointToGive, Stakes
from palantir.rules.palantir.terms import Attribute, Purpose
from palantir.rules.party import plays
from palantir.rules.step import Audience

FATE, BRAVERY, MALUS = Die(12, "fate"), Die(6, "bravery"), Die(6, "malus")


def make(
    play: Play,
    hero: Hero,
    attribute: Attribute,
    stakes: Stakes,
    purpose: Purpose = Purpose.TEST,
    how: Circumstances = PLAINLY,
    modifiers: Iterable[Modifier] = (),
    *,
    event: str,
    paying: Iterable[Power] = (),
    hold_critical: bool = False,
    **details: object,
) -> None:
    """Roll, tell the table, and let the stakes follow, unless the player could change them."""
    check = check_for(play.table, hero, attribute, purpose, how, modifiers)
    # Paid once the check is set: a hero's last bravery does not spoil the roll that it buys.
    for power in (*paying, *ticked(hero, attribute, purpose, how)):
        play.spend(hero, power)

    fates = 2 if check.edge else 1
    handful = [FATE] * fates + [BRAVERY] * check.score + [MALUS] * check.disfavoured
    faces = play.dice.roll(handful, hero.name)
    malus = faces.pop() if check.disfavoured else 0
    roll = Roll(check, tuple(faces[:fates]), tuple(faces[fates:]), malus)
    play.tell_of(hero, event, attribute=attribute, roll=roll, **details)
    if play.audience is Audience.GM:
        return  # XP, a six or an offer would tell the player that the GM had rolled

    if hero.reeling and purpose.is_action:
        hero.off_balance = False
    inspire(play, hero, roll.bravery)
    if purpose is Purpose.TEST and not roll.succeeded:
        offer(play, hero, Offer(play.new_id(), hero.id, Does.PARTIAL_SUCCESS, attribute=attribute))
    forceable = hero.can_force_fate and roll.result is Result.FAILURE and roll.shortfall <= max(D6)
    if forceable or (hold_critical and roll.result is Result.CRITICAL_SUCCESS):
        play.ask(HeldRoll(play.new_id(), hero.id, roll, stakes, play.audience is Audience.ACTOR))
    else:
        conclude(play, hero, roll, stakes)


@singledispatch
def follow(stakes: object, play: Play, hero: Hero, roll: Roll) -> None:
    """What comes of a roll. Each kind of stakes is registered beside its own rule."""
    raise NotImplementedError(stakes)


def conclude(play: Play, hero: Hero, roll: Roll, stakes: Stakes) -> None:
    every_failure = play.table.options.xp_on_every_failure
    if roll.result is Result.CRITICAL_FAILURE or (every_failure and not roll.succeeded):
        gain_xp(play, hero, 1)
    follow(stakes, play, hero, roll)


def gain_xp(play: Play, hero: Hero, amount: int) -> None:
    was_due = hero.level_due
    hero.xp = min(limits.NUMBER, hero.xp + amount)
    play.tell_of(hero, "gained_xp", amount=amount)
    if hero.level_due and not was_due:
        play.tell_of(hero, "level_due")


def inspire(play: Play, hero: Hero, bravery: tuple[int, ...]) -> None:
    for _ in range(bravery.count(6)):
        play.ask(PointToGive(play.new_id(), hero.id))


def offered(hero: Hero, moment: Offer) -> list[Power]:
    return [
        power
        for power, effect in having(hero.powers, moment.does)
        if hero.can_use(power)
        and power.counter not in moment.taken
        and effect.attribute in (None, moment.attribute)
    ]


def offer(play: Play, hero: Hero, moment: Offer) -> None:
    if offered(hero, moment):
        play.ask(moment)


def accept(play: Play, held: HeldRoll, *, aloud: bool = False) -> None:
    play.close(held)
    hero, audience = play.hero(held.hero), play.audience
    if held.secret:  # and it may be another player's act that accepts it
        play.audience = Audience.ACTOR if plays(play.actor, hero) else Audience.GM
    if aloud:
        play.tell_of(hero, "accepted")
    conclude(play, hero, held.roll, held.stakes)
    play.audience = audience


def all_play_on(play: Play, only: Hero | None = None) -> None:
    """Extras never stall play: the next act accepts held rolls and lets offers pass."""
    if not play.table.prompts:
        return
    for held in play.table.waiting_on(HeldRoll, only):
        accept(play, held)
    for moment in play.table.waiting_on(Offer, only):
        play.close(moment)


def play_on(play: Play, hero: Hero) -> None:
    """Begin an act of this hero's."""
    was_able = hero.able
    all_play_on(play, hero)
    if was_able and not hero.able:
        raise Interrupted
    play.require_able(hero)


@command.anyone
def roll_attribute(play: Play, hero: MyHero, attribute: Attribute, how: How) -> None:
    if not (how.secret and play.actor.is_gm):
        play_on(play, hero)
    if how.secret:
        play.audience = Audience.GM if play.actor.is_gm else Audience.ACTOR
    make(play, hero, attribute, Nothing(), how=how, event="tested")

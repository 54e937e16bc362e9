"""Making an attribute roll: its modifiers, its XP and sixes, and forcing fate."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import singledispatch
from typing import Annotated

from annotated_types import Interval

from palantir.rules import limits
from palantir.rules.commands import SPREAD, Many
from palantir.rules.dice import Die
from palantir.rules.names import Id
from palantir.rules.palantir.checks import D6, Check, Modifier, Result, Roll
from palantir.rules.palantir.effects import Does, Power, When, having
from palantir.rules.palantir.hero import Hero, threshold
from palantir.rules.palantir.homebrew import Threshold
from palantir.rules.palantir.play import AnyHero, Interrupted, MyHero, Play, command
from palantir.rules.palantir.prompts import HeldRoll, Nothing, Offer, PointToGive, Stakes
from palantir.rules.palantir.table import Table
from palantir.rules.palantir.terms import Attribute, Condition, Period, Purpose
from palantir.rules.party import plays
from palantir.rules.refusal import Refusal
from palantir.rules.step import Audience

FATE, BRAVERY, MALUS = Die(12, "fate"), Die(6, "bravery"), Die(6, "malus")
FORCE_FATE = "force_fate"
EDGES = {Does.ADVANTAGE: 1, Does.DISADVANTAGE: -1}


@dataclass(frozen=True, slots=True)
class Circumstances:
    """What the table has decided about one roll."""

    edge: Annotated[int, Interval(ge=-1, le=1)] = 0
    helper: Id | None = None
    fitting: Many[Id] = ()
    threshold: Threshold | None = None
    secret: bool = False
    # Added by the GM after the roll.
    amended: Annotated[int, Interval(ge=-1, le=1)] = 0
    amended_threshold: Threshold | None = None

    @property
    def modifiers(self) -> list[Modifier]:
        ruled = ((self.edge, "situation"), (self.amended, "amended"))
        return [Modifier(edge, source) for edge, source in ruled if edge]


PLAINLY = Circumstances()
How = Annotated[Circumstances, SPREAD]


def _edges(
    powers: Iterable[Power], when: When, attribute: Attribute, purpose: Purpose
) -> list[Modifier]:
    return [
        Modifier(EDGES[effect.does], "power", power.name)
        for power in powers
        for effect in power.effects
        if effect.does in EDGES
        and effect.when is when
        and effect.attribute in (None, attribute)
        and effect.purpose in (None, purpose)
    ]


def tickable(hero: Hero) -> list[Power]:
    """The backgrounds, gifts and talents that are an advantage when the player says they fit."""
    return [
        power
        for power in hero.knowledge + hero.powers
        if any(e.does in EDGES and e.when is When.FITTING for e in power.effects)
        and not power.effect(Does.COUNTERATTACK)
    ]


def bearing_on(hero: Hero, attribute: Attribute, purpose: Purpose) -> list[Power]:
    return [power for power in tickable(hero) if _edges([power], When.FITTING, attribute, purpose)]


def _ticked(hero: Hero, attribute: Attribute, purpose: Purpose, how: Circumstances) -> list[Power]:
    """What was ticked and bears on this roll. Nothing else is paid for."""
    if not how.fitting:
        return []
    return [power for power in bearing_on(hero, attribute, purpose) if power.key in how.fitting]


def check_for(
    table: Table,
    hero: Hero,
    attribute: Attribute,
    purpose: Purpose = Purpose.TEST,
    how: Circumstances = PLAINLY,
    modifiers: Iterable[Modifier] = (),
) -> Check:
    """The roll that this hero would make now. Buttons show its chance, and `make` rolls it."""
    powers = hero.powers
    every = [*modifiers, *how.modifiers, *_edges(powers, When.ALWAYS, attribute, purpose)]
    if ticked := _ticked(hero, attribute, purpose, how):
        every += _edges(ticked, When.FITTING, attribute, purpose)
    helper = table.heroes.get(how.helper or "")
    if helper and helper is not hero and helper.able:
        every.append(Modifier(1, "help", helper.name))

    tireless = purpose is Purpose.DEFENCE and any(having(powers, Does.TIRELESS_DEFENCE))
    disfavoured = attribute in hero.disfavoured(Condition.EXHAUSTED if tireless else None)
    if disfavoured:
        every.append(Modifier(-1, "disfavour"))
    if hero.reeling:
        every.append(Modifier(-1, "off_balance"))
    score = hero.scores[attribute]
    needed = how.amended_threshold or how.threshold or threshold(score)
    return Check(attribute, score, needed, tuple(every), disfavoured, hero.tormented)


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
    **details: object,
) -> None:
    """Roll, tell the table, and let the stakes follow, unless forcing fate could change them."""
    check = check_for(play.table, hero, attribute, purpose, how, modifiers)
    # Paid once the check is set: a hero's last bravery does not spoil the roll that it buys.
    for power in (*paying, *_ticked(hero, attribute, purpose, how)):
        play.spend(hero, power)

    fates = 2 if check.edge else 1
    handful = [FATE] * fates + [BRAVERY] * check.score + [MALUS] * check.disfavoured
    faces = play.dice.roll(handful, hero.name)
    malus = faces.pop() if check.disfavoured else 0
    roll = Roll(check, tuple(faces[:fates]), tuple(faces[fates:]), malus)
    play.tell_of(hero, event, attribute=attribute, roll=roll, **details)
    if play.audience is Audience.GM:
        return  # XP, a six or an offer would tell the player that the GM had rolled

    if hero.reeling:
        hero.off_balance = False
    _inspire(play, hero, roll.bravery)
    if purpose is Purpose.TEST and not roll.succeeded:
        offer(play, hero, Offer(play.new_id(), hero.id, Does.PARTIAL_SUCCESS, attribute=attribute))
    if can_force(hero) and roll.result is Result.FAILURE and roll.shortfall <= max(D6):
        play.ask(HeldRoll(play.new_id(), hero.id, roll, stakes, play.audience is Audience.ACTOR))
    else:
        _conclude(play, hero, roll, stakes)


@singledispatch
def follow(stakes: object, play: Play, hero: Hero, roll: Roll) -> None:
    """What comes of a roll. Each kind of stakes is registered beside its own rule."""
    raise NotImplementedError(stakes)


def _conclude(play: Play, hero: Hero, roll: Roll, stakes: Stakes) -> None:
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


def _inspire(play: Play, hero: Hero, bravery: tuple[int, ...]) -> None:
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


def can_force(hero: Hero) -> bool:
    return hero.able and hero.bravery > 0 and FORCE_FATE not in hero.used


def accept(play: Play, held: HeldRoll, *, aloud: bool = False) -> None:
    play.close(held)
    hero, audience = play.hero(held.hero), play.audience
    if held.secret:  # and it may be another player's act that accepts it
        play.audience = Audience.ACTOR if plays(play.actor, hero) else Audience.GM
    if aloud:
        play.tell_of(hero, "accepted")
    _conclude(play, hero, held.roll, held.stakes)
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


@command.anyone
def force_fate(play: Play, prompt: Id) -> None:
    held = play.answer(prompt, HeldRoll)
    hero = play.hero(held.hero)
    if not can_force(hero):
        play.forbid("cannot_force", who=hero.name)
    if held.secret:
        play.audience = Audience.ACTOR
    hero.bravery = max(0, hero.bravery - 1)
    hero.used[FORCE_FATE] = Period.LONG_REST
    extra = tuple(play.dice.roll([BRAVERY], hero.name))
    roll = replace(held.roll, bravery=held.roll.bravery + extra, forced=True)
    play.tell_of(hero, "forced", attribute=roll.check.attribute, roll=roll)
    _inspire(play, hero, extra)
    if roll.succeeded:
        for moment in play.table.waiting_on(Offer, hero):
            play.close(moment)
    _conclude(play, hero, roll, held.stakes)


@command.anyone
def accept_roll(play: Play, prompt: Id) -> None:
    accept(play, play.answer(prompt, HeldRoll), aloud=True)


@command.anyone
def give_point(play: Play, prompt: Id, to: AnyHero) -> None:
    giver = play.hero(play.answer(prompt, PointToGive).hero)
    if to is giver or not to.present:
        raise Refusal("not_a_companion")
    to.bravery = min(limits.NUMBER, to.bravery + 1)
    play.tell_of(giver, "gave_point", target=to.name)

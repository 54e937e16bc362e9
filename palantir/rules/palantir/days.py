"""Scenes, game sessions and days, with their meals and their hunger."""

from typing import Annotated, Literal

from annotated_types import Interval

from palantir.rules import limits
from palantir.rules.names import Id
from palantir.rules.palantir import asking, equipment, long_actions, rest, rolls, rounds, wounds
from palantir.rules.palantir.checks import Roll
from palantir.rules.palantir.equipment import Held
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.items import Kind
from palantir.rules.palantir.play import MyHero, Play, command
from palantir.rules.palantir.prompts import AskedRoll, Starving
from palantir.rules.palantir.table import Table
from palantir.rules.palantir.terms import Attribute, Period
from palantir.rules.refusal import Refusal

STARVING_FROM_DAY = 3
# A session may span many days and a day many sessions, so neither renews the other.
WITHIN_A_SCENE = (Period.ROUND, Period.FIGHT, Period.SCENE)


def rations_for(table: Table, hero: Hero) -> Held | None:
    """The hero's own, emptiest first, and then the party's."""
    for holder in (hero, table.stash):
        rations = [item for item in holder.items if item.kind is Kind.RATIONS and not item.empty]
        if rations:
            return Held(holder, min(rations, key=lambda it: (it.usage or it.count or 0, it.id)))
    return None


def _eat(play: Play, hero: Hero, rations: Held | None) -> None:
    hero.fed, hero.hunger = True, 0
    play.tell_of(hero, "ate")
    if rations:
        equipment.deplete(play, rations.holder, rations.item)


@command.anyone
def eat(play: Play, hero: MyHero, item: Id | None = None, free: bool = False) -> None:
    """`free` is a meal that takes no ration: an inn, a hunt, a host."""
    if hero.fed and not hero.hunger:
        play.forbid("already_fed", who=hero.name)
    rations = equipment.find(play, item) if item else rations_for(play.table, hero)
    if rations and isinstance(rations.holder, Hero):
        play.require_control(rations.holder)
    if not free and (not rations or rations.item.empty or rations.item.kind is not Kind.RATIONS):
        raise Refusal("no_rations", who=hero.name)
    _eat(play, hero, None if free else rations)


@command.gm
def feed_party(play: Play, free: bool = False) -> None:
    play.tell("party_eats")
    for hero in play.table.party:
        if hero.fed and not hero.hunger:
            continue
        rations = None if free else rations_for(play.table, hero)
        if free or rations:
            _eat(play, hero, rations)
        else:
            play.tell("left_out", reason="no_rations", details={"who": hero.name})


def _roll_for_the_starving(play: Play) -> None:
    """Yesterday's rolls cannot wait any longer."""
    for asked in play.table.waiting_on(AskedRoll):
        if isinstance(asked.stakes, Starving):
            play.close(asked)
            asking.roll_asked(play, asked)
    rolls.all_play_on(play)


def _end_day(play: Play) -> None:
    for hero in play.table.party:
        if not hero.fed:
            hero.hunger = min(limits.NUMBER, hero.hunger + 1)
            play.tell_of(hero, "went_hungry", days=hero.hunger)
        if hero.hunger >= STARVING_FROM_DAY and hero.able:
            play.ask(AskedRoll(play.new_id(), hero.id, Attribute.CONSTITUTION, Starving()))
    for hero in play.table.heroes.values():
        hero.fed = False
        rounds.renew(hero, *WITHIN_A_SCENE, Period.DAY)
    long_actions.work_a_day(play)
    play.table.day += 1
    play.tell("new_day", day=play.table.day)


@command.gm
def pass_days(
    play: Play,
    days: Annotated[int, Interval(ge=1, le=30)] = 1,
    meals: Literal["none", "rations", "free"] = "none",
    resting: bool = False,
) -> None:
    if play.table.live_fight:
        play.forbid("fight_under_way")
    for _ in range(days):
        _roll_for_the_starving(play)
        if meals != "none":
            feed_party(play, free=meals == "free")
        if resting:
            rest.rest_party(play, "long_rest")
        _end_day(play)


@rolls.follow.register
def _starve(_stakes: Starving, play: Play, hero: Hero, roll: Roll) -> None:
    if not roll.succeeded:
        wounds.lose(play, hero, hero.endurance)


@command.gm
def start_period(play: Play, period: Literal["scene", "session"]) -> None:
    for hero in play.table.heroes.values():
        rounds.renew(hero, *WITHIN_A_SCENE, Period(period))
        if period == "session":
            hero.borrower = None  # a hero is lent for one evening
    play.tell(f"new_{period}")

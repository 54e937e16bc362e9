"""Scenes, game sessions and days, with their meals and their hunger."""

from typing import Annotated, Literal

from annotated_types import Interval

from palantir.rules import limits
from palantir.rules.names import Id
from palantir.rules.palantir import (
    asking,
    equipment,
    essences,
    long_actions,
    rest,
    rolls,
    rounds,
    wounds,
)
from palantir.rules.palantir.checks import Roll
from palantir.rules.palantir.equipment import Held, MyItem
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.homebrew import Moment
from palantir.rules.palantir.items import Kind
from palantir.rules.palantir.play import AnyHero, MyHero, Play, command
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


def unfed(hero: Hero) -> bool:
    return bool(hero.hunger) or not hero.fed


@command.anyone
def eat(play: Play, hero: MyHero, item: Id | None = None, free: bool = False) -> None:
    """`free` is a meal that takes no ration: an inn, a hunt, a host."""
    if not unfed(hero):
        play.forbid("already_fed", who=hero.name)
    rations = equipment.find(play, item) if item else rations_for(play.table, hero)
    if rations and isinstance(rations.holder, Hero):
        play.require_control(rations.holder)
    if not free and (not rations or rations.item.empty or rations.item.kind is not Kind.RATIONS):
        raise Refusal("no_rations", who=hero.name)
    hero.fed, hero.hunger = True, 0
    play.tell_of(hero, "ate")
    if rations and not free:
        equipment.deplete(play, rations.holder, rations.item)


@command.anyone
def share_meal(play: Play, item: MyItem, to: AnyHero) -> None:
    """A companion eats from this hero's pack. From the stash, they help themselves."""
    if not isinstance(item.holder, Hero) or to not in play.table.companions(item.holder):
        raise Refusal("not_a_companion")
    if item.item.kind is not Kind.RATIONS or item.item.empty:
        raise Refusal("is_empty", name=item.item.name)
    if not unfed(to):
        play.forbid("already_fed", who=to.name)
    to.fed, to.hunger = True, 0
    play.tell_of(item.holder, "shared_meal", target=to.name)
    equipment.deplete(play, item.holder, item.item)


@command.gm
def feed_party(play: Play, free: bool = False) -> None:
    """One line for the whole meal, and one more for each pack that it leaves lighter."""
    waiting = list(filter(unfed, play.table.party))
    eaters, dice, lighter = [], [], {}
    for hero in waiting:
        rations = None if free else rations_for(play.table, hero)
        if free or rations:
            hero.fed, hero.hunger = True, 0
            eaters.append(hero.name)
        if rations:
            left, thrown = equipment.use_up(play, rations.holder, rations.item)
            dice += thrown
            if left != rations.item:
                lighter[left.id] = Held(rations.holder, left)
    if eaters:
        play.tell("party_eats", names=eaters, thrown=dice)
    for held in lighter.values():
        left, who = held.item, equipment.name_of(held.holder)
        event = "pack_empty" if left.empty else "pack_lighter" if left.usage else "pack_counted"
        play.tell(event, who=who, name=left.name, left=left.usage or left.count)
    if without := [hero.name for hero in waiting if unfed(hero)]:
        play.tell("nothing_to_eat", names=without)
    if not waiting:
        play.tell("all_fed")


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
    for hero in play.table.party:
        essences.recover(play, hero, Moment.SCENE, Moment.DAY)


@command.gm
def pass_days(
    play: Play,
    days: Annotated[int, Interval(ge=1, le=30)] = 1,
    meals: Literal["none", "rations", "free"] = "none",
    resting: bool = False,
) -> None:
    if play.table.live_fight:
        play.forbid("fight_under_way")
    asking.put_results_away(play)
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
    asking.put_results_away(play)
    for hero in play.table.heroes.values():
        rounds.renew(hero, *WITHIN_A_SCENE, Period(period))
        if period == "session":
            hero.borrower = None  # a hero is lent for one evening
    play.tell(f"new_{period}")
    for hero in play.table.party:
        essences.recover(play, hero, Moment.SCENE, Moment(period))

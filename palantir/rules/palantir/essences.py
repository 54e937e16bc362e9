"""The GM's own essences in play: spending them, running out, and getting them back."""

from dataclasses import replace

from palantir.rules import usage
from palantir.rules.names import Id, Name
from palantir.rules.notation import Change, Pool
from palantir.rules.palantir import afflictions
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.homebrew import Gauge, Moment
from palantir.rules.palantir.house import Chapter
from palantir.rules.palantir.play import AnyHero, MyHero, Play, command
from palantir.rules.refusal import Refusal

STEPS = (usage.EMPTY, *sorted(usage.SIZES))


def roll_die(play: Play, hero: Hero, name: Name, sides: int) -> int:
    """Roll an essence that is a usage die, and give what is left of it."""
    if not sides:
        raise Refusal("is_empty", name=name)
    thrown = play.throw(Pool(1, sides), "usage", hero.name)
    left = usage.after(sides, thrown.total)
    event = "essence_held" if left == sides else "essence_dropped" if left else "essence_emptied"
    play.tell_of(hero, event, name=name, sides=left, thrown=[thrown])
    return left


def gauge_of(hero: Hero, key: str) -> Gauge:
    found = next((gauge for gauge in hero.essences if gauge.key == key), None)
    if found is None:
        raise Refusal("gone")
    return found


def _set(play: Play, hero: Hero, gauge: Gauge, left: int) -> None:
    now = replace(gauge, left=left)
    hero.essences = tuple(now if each.key == gauge.key else each for each in hero.essences)
    if now.imposes and not gauge.imposes:
        play.tell_of(hero, "own_condition_on", name=now.imposes.name)
    elif gauge.imposes and not now.imposes:
        play.tell_of(hero, "own_condition_off", name=gauge.imposes.name)
    elif gauge.condition and gauge.left and not left:
        afflictions.impose(play, hero, gauge.condition)


def _move(play: Play, hero: Hero, gauge: Gauge, left: int) -> None:
    name = gauge.essence.name
    if not gauge.essence.is_die:
        play.tell_of(hero, "essence_moved", name=name, was=gauge.left, now=left)
    else:
        play.tell_of(hero, "essence_set" if left else "essence_emptied", name=name, sides=left)
    _set(play, hero, gauge, left)


@command.anyone
def roll_essence(play: Play, hero: MyHero, essence: Id) -> None:
    gauge = gauge_of(hero, essence)
    if not gauge.essence.is_die:
        raise Refusal("gone")
    _set(play, hero, gauge, roll_die(play, hero, gauge.essence.name, gauge.left))


@command.anyone
def adjust_essence(play: Play, hero: MyHero, essence: Id, change: str = "") -> None:
    """A die takes its number of sides."""
    gauge = gauge_of(hero, essence)
    left = Change.read(change).applied(gauge.left, most=gauge.essence.full)
    if gauge.essence.is_die and left not in STEPS:
        raise Refusal("not_a_usage_die", field="change")
    if left == gauge.left:
        raise Refusal("unchanged", field="change", now=left)
    _move(play, hero, gauge, left)


@command.gm
def drop_essence(play: Play, hero: AnyHero, essence: Id) -> None:
    """For one that the hero brought from another table."""
    gauge = gauge_of(hero, essence)
    if essence in play.table.house.rules(Chapter.ESSENCES):
        raise Refusal("gone")
    hero.essences = tuple(each for each in hero.essences if each is not gauge)
    play.tell_of(hero, "essence_left", name=gauge.essence.name)


def _restored(gauge: Gauge) -> int:
    essence = gauge.essence
    if essence.restores is None:
        return essence.full
    if essence.is_die:
        step = min(STEPS.index(gauge.left) + essence.restores, len(STEPS) - 1)
        return min(essence.full, STEPS[step])
    return min(essence.full, gauge.left + essence.restores)


def recover(play: Play, hero: Hero, *moments: Moment) -> None:
    """Time has passed: essences come back, and conditions lift."""
    for gauge in hero.essences:
        if gauge.essence.restored_by in moments and gauge.left < gauge.essence.full:
            _move(play, hero, gauge, _restored(gauge))
    for affliction in hero.afflictions:
        if affliction.rule and affliction.rule.lifted_by in moments:
            afflictions.end(play, hero, affliction)

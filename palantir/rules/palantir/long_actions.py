"""Work that takes days, and that bravery shortens."""

from dataclasses import replace
from typing import Annotated

from annotated_types import Interval

from palantir.rules import limits
from palantir.rules.commands import found_by
from palantir.rules.names import Title
from palantir.rules.notation import Change
from palantir.rules.palantir.play import MyHero, Play, command
from palantir.rules.palantir.table import LongAction
from palantir.rules.refusal import Refusal

MOST = 50


def _find(play: Play, id_: str) -> LongAction:
    if id_ not in play.table.long_actions:
        raise Refusal("gone")
    return play.table.long_actions[id_]


Work = Annotated[LongAction, found_by(_find)]


def _reach(play: Play, work: LongAction, done: int) -> None:
    play.table.long_actions[work.id] = replace(work, done=done)
    if done == work.days:
        play.tell("work_finished", name=work.name)


def work_a_day(play: Play) -> None:
    for work in list(play.table.long_actions.values()):
        if not work.finished:
            _reach(play, work, work.done + 1)


@command.gm
def begin_work(
    play: Play, name: Title, days: Annotated[int, Interval(ge=1, le=limits.NUMBER)]
) -> None:
    if len(play.table.long_actions) >= MOST:
        raise Refusal("too_many", field="name", most=MOST)
    work = LongAction(play.new_id(), name, days)
    play.table.long_actions[work.id] = work
    play.tell("work_begun", name=name, days=days)


@command.anyone
def hasten_work(play: Play, hero: MyHero, work: Work) -> None:
    if work.finished:
        raise Refusal("already_answered")
    play.require_able(hero)
    if not hero.bravery:
        play.forbid("not_enough_bravery", who=hero.name, cost=1)
    hero.bravery = max(0, hero.bravery - 1)
    play.tell_of(hero, "work_hastened", name=work.name)
    _reach(play, work, work.done + 1)


@command.gm
def adjust_work(play: Play, work: Work, change: str = "") -> None:
    done = Change.read(change).applied(work.done, most=work.days)
    play.tell("work_adjusted", name=work.name, now=done, days=work.days)
    _reach(play, work, done)


@command.gm
def drop_work(play: Play, work: Work) -> None:
    del play.table.long_actions[work.id]
    play.tell("work_dropped", name=work.name)

"""Module D: what a turn's action points pay for, and what it costs to go beyond them."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from palantir.rules.names import Id
from palantir.rules.piogre import endurance
from palantir.rules.piogre.book import Training
from palantir.rules.piogre.characters import Character
from palantir.rules.piogre.circumstances import Circumstances
from palantir.rules.piogre.editions import Module
from palantir.rules.piogre.play import Mine, Play, command
from palantir.rules.piogre.sheet import Sheet
from palantir.rules.piogre.table import Spent, Table
from palantir.rules.piogre.traits import Kind


class Action(StrEnum):
    """Those that need no test."""

    MOVE = auto()
    BODY = auto()
    MIND = auto()
    NEUTRAL = auto()


TYPES = {Action.MOVE: "body", Action.BODY: "body", Action.MIND: "mind", Action.NEUTRAL: "neutral"}


@dataclass(frozen=True, slots=True)
class Left:
    """So many points in all, of which up to so many of each type."""

    total: int
    body: int
    mind: int


def left(who: Sheet, spent: Spent) -> Left:
    body, mind = who.action_points
    total = max(0, body + mind - spent.body - spent.mind - spent.neutral)
    return Left(total, max(0, min(total, body - spent.body)), max(0, min(total, mind - spent.mind)))


def cost_of_test(training: Training | None, how: Circumstances) -> list[str]:
    return [training.skill.base if training else "neutral", *["neutral"] * len(how.intentions)]


def bill(who: Sheet, spent: Spent, cost: list[str]) -> tuple[Spent, int]:
    """The turn once these points are paid, and the endurance that stands in for missing ones."""
    missing = 0
    for type_ in cost:
        if getattr(left(who, spent), "total" if type_ == "neutral" else type_):
            spent = replace(spent, **{type_: getattr(spent, type_) + 1})
        else:
            missing += 1
    return spent, missing


def strain(table: Table, who: Character, cost: list[str]) -> int:
    """The endurance that this would cost them now."""
    if not (table.fight and table.in_sequence and table.acting is who):
        return 0
    return bill(who, table.fight.spent, cost)[1]


def pay(play: Play, who: Character, cost: list[str]) -> None:
    play.fight.spent, missing = bill(who, play.fight.spent, cost)
    if missing:
        play.tell_of(who, "strained", amount=missing)
        endurance.lose(play, who, missing)


def pay_for_test(play: Play, who: Character, cost: list[str], turn: str) -> None:
    """Out of turn, a test is the GM's to allow, and costs nothing."""
    table = play.table
    if turn:
        play.at_turn(turn)
    if not (table.in_sequence and table.fighting(who)):
        return
    if table.acting is not who:
        if not play.actor.is_gm:
            play.forbid("not_their_turn", who=who.name)
        return
    if play.fight.spent.tested:
        play.forbid("one_test", who=who.name)
    play.fight.spent = replace(play.fight.spent, tested=True)
    pay(play, who, cost)


def require_free(play: Play, who: Character, type_: str) -> None:
    if type_ == "body" and who.has(Kind.PARALYSED):
        play.forbid("held_by", who=who.name, term=Kind.PARALYSED)


@command.anyone
def act(play: Play, who: Mine, turn: Id, action: Action) -> None:
    play.require(Module.SEQUENCES)
    if play.at_turn(turn).tracker.acting != who.id:
        play.forbid("not_their_turn", who=who.name)
    require_free(play, who, TYPES[action])
    if action is Action.MOVE and who.has(Kind.RESTRAINED):
        play.forbid("held_by", who=who.name, term=Kind.RESTRAINED)
    play.tell_of(who, f"acted_{action}")
    if play.table.acting is who:
        pay(play, who, [TYPES[action]])

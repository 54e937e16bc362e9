"""A step of an aid that serves every game, and whose whole state is some things by their ids."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from palantir.rules.commands import Commands
from palantir.rules.dice import Dice
from palantir.rules.step import Actor, Command, Outcome, Step

T = TypeVar("T")


class Handling(Step, Generic[T]):
    things: dict[str, T]


def step(
    commands: Commands,
    things: Mapping[str, T],
    actor: Actor,
    order: Command | Callable[[Handling[T]], None],
    dice: Dice,
    new_id: Callable[[], str],
) -> Outcome[dict[str, T]]:
    play = Handling[T](actor, dice, new_id)
    play.things = dict(things)
    commands.run(play, order) if isinstance(order, Command) else order(play)
    return Outcome(play.things, play.events)

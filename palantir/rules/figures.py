"""Telling a fight's creatures apart, in any game."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

from palantir.rules.names import Id, Name, alike, numbered


class Side(StrEnum):
    HEROES = auto()
    ENEMIES = auto()


@dataclass(slots=True, kw_only=True)
class Figure:
    """A creature's identity in a fight. Each game's creature adds its own numbers."""

    id: Id
    name: Name
    side: Side = Side.ENEMIES
    number: int = 0  # among its kind, given when it is first seen
    hidden: bool = False

    @property
    def kind(self) -> Name:
        """What the bestiary calls it."""
        raise NotImplementedError

    def leave(self) -> None:
        """Be out of the fight, though still listed."""
        raise NotImplementedError


def label(figure: Figure, among: Iterable[Figure], *, alone: bool) -> None:
    """Numbers only go up: after five wolves the next is Wolf 6, whichever have died.

    So a creature that has been seen must stay `among` the fight's until it ends. A hidden one is
    labelled only when it shows itself, or the gap in the numbers would give it away.
    """
    kin = [other.number for other in among if alike(other.kind, figure.kind)]
    figure.number = max(kin, default=0) + 1
    if figure.name == figure.kind and not (alone and figure.number == 1):
        figure.name = numbered(figure.name, figure.number)

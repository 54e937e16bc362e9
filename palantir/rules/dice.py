"""Where faces come from: a generator, an earlier roll, or real dice on the table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from palantir.rules.names import Name

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Die:
    sides: int
    role: str


@dataclass(frozen=True, slots=True)
class Face:
    die: Die
    value: int


@dataclass(frozen=True, slots=True)
class Thrown:
    """Dice of one size as they fell, for an event to show."""

    sides: int
    faces: tuple[int, ...]
    bonus: int = 0
    dropped: bool = False

    @property
    def total(self) -> int:
        return max(0, sum(self.faces) + self.bonus)


class Dice(Protocol):
    def roll(self, dice: Sequence[Die], who: Name) -> list[int]:
        """The faces of one handful, thrown together for `who`."""


def pick(dice: Dice, among: Iterable[T]) -> T:
    """By a die with a side for each."""
    every = list(among)
    (face,) = dice.roll([Die(len(every), "table")], "")
    return every[face - 1]


class Generator(Protocol):
    def random(self) -> float: ...


@dataclass(slots=True)
class RandomDice:
    generator: Generator

    def roll(self, dice: Sequence[Die], who: Name) -> list[int]:
        return [1 + int(self.generator.random() * die.sides) for die in dice]


class DiceWanted(Exception):
    """The step stops here, to be run again from the start once these faces are known."""

    def __init__(self, dice: Sequence[Die], who: Name) -> None:
        super().__init__(dice, who)
        self.dice, self.who = dice, who


class RealDice:
    def roll(self, dice: Sequence[Die], who: Name) -> list[int]:
        raise DiceWanted(dice, who)


class KnownDice:
    """Gives each die the next known face of its kind, and gets the rest from `otherwise`."""

    def __init__(self, known: Iterable[Face], otherwise: Dice) -> None:
        self.unused = list(known)
        self.otherwise = otherwise
        self.rolled: list[Face] = []

    def roll(self, dice: Sequence[Die], who: Name) -> list[int]:
        known = [self._take(die) for die in dice]
        missing = [die for die, value in zip(dice, known, strict=True) if value is None]
        fresh = iter(self.otherwise.roll(missing, who) if missing else ())
        values = [value or next(fresh) for value in known]
        self.rolled += map(Face, dice, values)
        return values

    def _take(self, die: Die) -> int | None:
        for index, face in enumerate(self.unused):
            if face.die == die:
                return self.unused.pop(index).value
        return None

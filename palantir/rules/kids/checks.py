"""A test: two dice, which must make the value less the difficulty, or less."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from fractions import Fraction

from palantir.rules import odds
from palantir.rules.kids.terms import Ability

TWO_DICE = odds.total([range(1, 7)] * 2)


class Result(StrEnum):
    BRILLIANT = auto()
    SUCCESS = auto()
    BLOCKED = auto()
    FAILURE = auto()
    CRITICAL = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Check:
    ability: Ability
    language: str = ""  # for a test of that language, which rests on intelligence
    value: int
    difficulty: int = 0
    modifier: int = 0  # the GM's, added to the dice
    distance: int = 0  # between two schools, added to the dice
    armour: int | None = None

    @property
    def at_most(self) -> int:
        """The most that the bare dice may show: the one number that a child has to compare."""
        return self.value - self.difficulty - self.modifier - self.distance

    @property
    def past_armour(self) -> int:
        """Armour stops a hit whose margin is its value or less, so even armour 0 stops one."""
        return self.at_most if self.armour is None else self.at_most - self.armour - 1

    @property
    def chance(self) -> Fraction:
        return 1 - odds.at_least(TWO_DICE, self.past_armour + 1)

    def at(self, difficulty: int) -> "Check":
        return replace(self, difficulty=difficulty)


@dataclass(frozen=True, slots=True)
class Roll:
    check: Check
    faces: tuple[int, ...]

    @property
    def total(self) -> int:
        return sum(self.faces)

    @property
    def succeeded(self) -> bool:
        return self.total <= self.check.past_armour

    @property
    def result(self) -> Result:
        """Doubles decide nothing: they only colour what the total has decided."""
        if self.succeeded:
            return Result.BRILLIANT if self.faces == (1, 1) else Result.SUCCESS
        if self.total <= self.check.at_most:
            return Result.BLOCKED
        return Result.CRITICAL if self.faces == (6, 6) else Result.FAILURE

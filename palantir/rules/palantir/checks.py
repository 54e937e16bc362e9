"""The arithmetic of an attribute roll: one fate die and some bravery dice against a threshold."""

from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction
from functools import lru_cache

from palantir.rules import odds
from palantir.rules.names import Name
from palantir.rules.palantir.terms import Attribute

D6 = (1, 2, 3, 4, 5, 6)
TORMENTED_D6 = (0, 0, 0, 4, 5, 6)


class Result(StrEnum):
    CRITICAL_SUCCESS = auto()
    SUCCESS = auto()
    FAILURE = auto()
    CRITICAL_FAILURE = auto()


SUCCESSES = (Result.SUCCESS, Result.CRITICAL_SUCCESS)


@dataclass(frozen=True, slots=True)
class Modifier:
    """One advantage (1) or disadvantage (−1), and where it comes from."""

    edge: int
    source: str
    name: Name = ""


@dataclass(frozen=True, slots=True)
class Check:
    """A roll that is about to be made."""

    attribute: Attribute
    score: int
    threshold: int
    modifiers: tuple[Modifier, ...] = ()
    disfavoured: bool = False
    tormented: bool = False

    @property
    def worth(self) -> tuple[int, ...]:
        """What each face of a bravery die counts for."""
        return TORMENTED_D6 if self.tormented else D6

    @property
    def edge(self) -> int:
        """Sources cancel one for one, and what is left is never more than one extra die."""
        if not self.modifiers:
            return 0
        return max(-1, min(1, sum([modifier.edge for modifier in self.modifiers])))

    @property
    def chance(self) -> Fraction:
        return chance(
            self.score,
            self.threshold,
            self.edge,
            disfavoured=self.disfavoured,
            tormented=self.tormented,
        )


@dataclass(frozen=True, slots=True)
class Roll:
    check: Check
    fate: tuple[int, ...]
    bravery: tuple[int, ...]
    malus: int = 0
    forced: bool = False

    @property
    def kept(self) -> int:
        if len(self.fate) == 1:
            return self.fate[0]
        return max(self.fate) if self.check.edge > 0 else min(self.fate)

    @property
    def total(self) -> int:
        faces = self.bravery
        if self.check.tormented:
            faces = tuple(TORMENTED_D6[face - 1] for face in faces)
        return self.kept + sum(faces) - self.malus

    @property
    def shortfall(self) -> int:
        return self.check.threshold - self.total

    @property
    def result(self) -> Result:
        kept = self.kept
        if kept == 12:
            return Result.CRITICAL_SUCCESS
        if kept == 1:
            return Result.CRITICAL_FAILURE
        return Result.FAILURE if self.total < self.check.threshold else Result.SUCCESS

    @property
    def succeeded(self) -> bool:
        return self.result in SUCCESSES

    @property
    def chance_if_forced(self) -> Fraction:
        return Fraction(len([face for face in self.check.worth if face >= self.shortfall]), len(D6))


@lru_cache(maxsize=4096)
def chance(
    score: int, threshold: int, edge: int = 0, *, disfavoured: bool = False, tormented: bool = False
) -> Fraction:
    """The chance of success, criticals included. `edge` already counts disfavour's disadvantage."""
    dice: list[tuple[int, ...]] = [TORMENTED_D6 if tormented else D6] * score
    if disfavoured:
        dice.append(tuple(-face for face in D6))
    rest, fate = odds.total(dice), odds.kept(12, edge)
    return fate[12] + sum(fate[f] * odds.at_least(rest, threshold - f) for f in range(2, 12))


def outcomes(
    score: int, threshold: int, edge: int, *, disfavoured: bool, tormented: bool
) -> dict[Result, Fraction]:
    """The chance of each result. `edge` is the situation's: disfavour adds its own."""
    edge = max(-1, edge - disfavoured)
    fate = odds.kept(12, edge)
    success = chance(score, threshold, edge, disfavoured=disfavoured, tormented=tormented)
    return {
        Result.CRITICAL_SUCCESS: fate[12],
        Result.SUCCESS: success - fate[12],
        Result.FAILURE: 1 - success - fate[1],
        Result.CRITICAL_FAILURE: fate[1],
    }

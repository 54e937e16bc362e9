"""A test: two dice, of which the main one and a skill must reach the difficulty."""

from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction
from functools import lru_cache
from itertools import product

from palantir.rules.names import Name
from palantir.rules.piogre.terms import AVERAGE, Intention

THROWS = tuple(product(range(1, 7), repeat=2))


class Result(StrEnum):
    CRITICAL_SUCCESS = auto()
    SUCCESS = auto()
    FAILURE = auto()
    CRITICAL_FAILURE = auto()


@dataclass(frozen=True, slots=True)
class Modifier:
    """Advantages, or below 0 disadvantages, and where they come from."""

    source: str
    edge: int
    name: Name = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Check:
    full: bool  # every double is a critical, not only 1-1 and 6-6
    points: int = 0
    base: int = AVERAGE  # the difficulty before intentions
    intentions: tuple[Intention, ...] = ()
    free: tuple[Intention, ...] = ()  # those among them that add nothing to it
    modifiers: tuple[Modifier, ...] = ()
    certain: bool = False  # heroism has bought it, and no die is thrown
    sneaky: bool = False  # any success is a critical one

    @property
    def difficulty(self) -> int:
        return self.base + len(self.intentions) - len(self.free)

    @property
    def priced(self) -> list[tuple[Intention, bool]]:
        """Each intention, and whether it was free."""
        return [
            (each, self.intentions[:place].count(each) < self.free.count(each))
            for place, each in enumerate(self.intentions)
        ]

    @property
    def balance(self) -> int:
        """They cancel one for one. Of what is left, only the sign matters."""
        return sum(modifier.edge for modifier in self.modifiers)

    @property
    def chance(self) -> Fraction:
        if self.certain:
            return Fraction(1)
        return _chance(self.full, self.difficulty - self.points, self.balance)


@dataclass(frozen=True, slots=True)
class Roll:
    check: Check
    faces: tuple[int, ...] = ()  # as thrown: the main die, then the critical die

    @property
    def main(self) -> int:
        balance = self.check.balance
        return self.faces[0] if balance == 0 else (max if balance > 0 else min)(self.faces)

    @property
    def other(self) -> int:
        return sum(self.faces) - self.main

    @property
    def total(self) -> int:
        return self.main + self.check.points

    @property
    def is_double(self) -> bool:
        """One that is a critical, whatever the difficulty."""
        return len(set(self.faces)) == 1 and (self.check.full or self.main in (1, 6))

    @property
    def result(self) -> Result:
        if self.is_double:
            return Result.CRITICAL_SUCCESS if self.main > 3 else Result.CRITICAL_FAILURE
        if not self.check.certain and self.total < self.check.difficulty:
            return Result.FAILURE
        return Result.CRITICAL_SUCCESS if self.check.sneaky else Result.SUCCESS

    @property
    def succeeded(self) -> bool:
        return self.result in (Result.SUCCESS, Result.CRITICAL_SUCCESS)


@lru_cache(maxsize=256)
def _chance(full: bool, needed: int, balance: int) -> Fraction:
    bare = Check(full=full, base=needed, modifiers=(Modifier("", balance),))
    return Fraction(sum(Roll(bare, faces).succeeded for faces in THROWS), len(THROWS))

"""Dice and numbers as people write them: `2d6−1`, `D8`, `+3`."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Self

from pydantic import AfterValidator

from palantir.rules import limits
from palantir.rules.refusal import Refusal

DASHES = str.maketrans("−–—‑", "----")


def tidy(text: str) -> str:
    return re.sub(r"\s", "", text.translate(DASHES)).lower()


@dataclass(frozen=True, slots=True)
class Pool:
    """Some dice of one size, and a bonus."""

    count: int
    sides: int
    bonus: int = 0

    @property
    def maximum(self) -> int:
        return self.count * self.sides + self.bonus

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")


@lru_cache(maxsize=256)
def pool(text: str) -> Pool:
    found = re.fullmatch(r"([0-9]{0,9})d([0-9]{1,9})([+-][0-9]{1,4})?", tidy(text))
    if not found:
        raise Refusal("not_dice", text=text[: limits.NAME_LENGTH])
    count, sides = int(found[1] or 1), int(found[2])
    if not 1 <= count <= limits.DICE:
        raise Refusal("dice_count", most=limits.DICE)
    if not 2 <= sides <= limits.FACES:
        raise Refusal("dice_faces", most=limits.FACES)
    return Pool(count, sides, int(found[3] or 0))


def _as_pool(text: str) -> str:
    try:
        return str(pool(text)) if text else ""
    except Refusal as refusal:
        raise ValueError(refusal) from refusal


PoolText = Annotated[str, AfterValidator(_as_pool)]


@dataclass(frozen=True, slots=True)
class Change:
    """What is typed over a number: `-7` and `+3` are relative, `12` replaces it."""

    amount: int
    relative: bool

    @classmethod
    def read(cls, text: str) -> Self:
        found = re.fullmatch(r"([+-]?)([0-9]{1,9})", tidy(text))
        if not found:
            raise Refusal("not_a_change", field="change")
        return cls(int(found[0]), relative=bool(found[1]))

    def applied(self, value: int, *, most: int, least: int = 0) -> int:
        """A relative change stops at the bounds. A value past them is a mistake, and refused."""
        if self.relative:
            return max(least, min(most, value + self.amount))
        if not least <= self.amount <= most:
            raise Refusal("out_of_range", field="change", least=least, most=most)
        return self.amount


def changed(was: int, typed: str, least: int, most: int) -> int:
    """A change that would do nothing is refused, so that no tap goes unanswered."""
    now = Change.read(typed).applied(was, least=least, most=most)
    if now == was:
        raise Refusal("unchanged", field="change", now=now)
    return now

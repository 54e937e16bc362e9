"""Free initiative: whoever ends a turn picks who goes next, until everyone has gone."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self


@dataclass(slots=True, kw_only=True)
class Tracker:
    """Methods take `able`, everyone who could act now, so falling and arriving need no upkeep."""

    turn: str  # never reused, so that a late or repeated tap cannot land on the next turn
    round: int = 1
    acting: str | None = None
    taken: dict[str, int] = field(default_factory=dict)  # turns this round, less those granted

    def copy(self) -> Self:
        return replace(self, taken=dict(self.taken))

    def has_acted(self, who: str) -> bool:
        return self.taken.get(who, 0) > 0

    def waiting(self, able: Sequence[str]) -> list[str]:
        return [who for who in able if self.taken.get(who, 0) <= 0]

    def choices(self, able: Sequence[str]) -> list[str]:
        """Who may go next. Once all have acted, anyone may open the next round."""
        return self.waiting(able) or list(able)

    def next_round(self) -> None:
        self.round += 1
        self.taken = {}

    def begin(self, who: str | None, turn: str) -> None:
        self.acting, self.turn = who, turn
        if who is not None:
            self.use_turn(who)

    def use_turn(self, who: str) -> None:
        self.taken[who] = self.taken.get(who, 0) + 1

    def grant_turn(self, who: str) -> None:
        self.taken[who] = self.taken.get(who, 0) - 1

"""The tables from which a Palantír hero is made: the book's, or those that stand in for them."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from palantir.rules.dice import Dice, Die
from palantir.rules.names import Name
from palantir.rules.palantir.book import BACKGROUNDS, CAREERS, LISTS, PEOPLES, Background, People
from palantir.rules.palantir.house import Chapter, House
from palantir.rules.tables.table import RandomTable

BOOK_PASTS = {"backgrounds": BACKGROUNDS, "careers": CAREERS}
BOOK_ROWS: dict[str, Sequence[Any]] = {
    "backgrounds": tuple(BACKGROUNDS.values()),
    "careers": tuple(CAREERS.values()),
    "traits": LISTS.traits,
    "desires": LISTS.desires,
    "goals": LISTS.goals,
    "personalities": LISTS.personalities,
    "arcs": LISTS.arcs,
    "names": LISTS.names,
}
# A short table may have nothing left that fits.
MOST_TRIES = 50


@dataclass(frozen=True)
class Origins:
    stand_ins: Mapping[str, RandomTable] = field(default_factory=dict)
    # By table, what a hero takes from each of its entries.
    rows: Mapping[str, Sequence[Any]] = field(default_factory=lambda: BOOK_ROWS)
    house: House = field(default_factory=House)
    own_peoples_only: bool = False

    @cached_property
    def peoples(self) -> dict[str, People]:
        own = self.house.rules(Chapter.PEOPLES)
        return own if own and self.own_peoples_only else own | PEOPLES

    def draw(self, key: str, dice: Dice, fits: Callable[[Any], bool]) -> Any:
        """A row that does not fit is rolled again."""
        if table := self.stand_ins.get(key):
            for _ in range(MOST_TRIES):
                row = self.rows[key][table.entries.index(table.roll(dice)[1])]
                if fits(row):
                    return row
        rows = list(filter(fits, self.rows[key])) or list(filter(fits, BOOK_ROWS[key]))
        rows = rows or list(self.rows[key])
        (face,) = dice.roll([Die(len(rows), "table")], "")
        return rows[face - 1]

    def ever_drawn(self, key: str) -> list[Any]:
        """A draft may hold a row of the book's, from before another table stood in for it."""
        return [*self.rows[key], *BOOK_ROWS[key]]

    def die(self, key: str) -> str:
        table = self.stand_ins.get(key)
        return re.sub("^1d", "d", str(table.die)) if table else f"d{len(self.rows[key])}"

    def numbered(self, key: str) -> list[tuple[str, str, Name]]:
        """For each background or career: its id, the totals that give it, and its name."""
        table, pasts = self.stand_ins.get(key), self._pasts(key)
        faces = [e.faces for e in table.entries] if table else map(str, range(1, len(pasts) + 1))
        return [(id_, at, pasts[id_].name) for id_, at in zip(pasts, faces, strict=True)]

    @cached_property
    def pasts(self) -> dict[str, Background]:
        own = self.house.rules(Chapter.BACKGROUNDS)
        return own | self._pasts("backgrounds") | self._pasts("careers")

    def _pasts(self, key: str) -> dict[str, Background]:
        if key not in self.stand_ins:
            return BOOK_PASTS[key]
        return {f"{key}_{number}": past for number, past in enumerate(self.rows[key], 1)}

"""A random table: dice, and one entry for every total that they can make."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from palantir.rules import limits
from palantir.rules.dice import Dice, Die, Thrown
from palantir.rules.names import Name, Text, spoken
from palantir.rules.notation import Pool

MOST_ROWS = limits.TABLE_ROWS
MOST_TABLES = 200


@dataclass(frozen=True, slots=True)
class Entry:
    low: int
    high: int
    name: Text
    description: Text = ""
    items: tuple[Name, ...] = ()

    @property
    def faces(self) -> str:
        return span(self.low, self.high)

    @property
    def in_full(self) -> Text:
        """Only a GM's own entries have details, and those are in one language."""
        return f"{self.name} — {self.description}" if self.description else self.name


def span(low: int, high: int) -> str:
    """With a dash rather than a hyphen, which a spreadsheet would take for a date."""
    return str(low) if low == high else f"{low}–{high}"


@dataclass(frozen=True, slots=True)
class RandomTable:
    title: Name
    die: Pool
    entries: tuple[Entry, ...]
    source: str = ""

    def roll(self, dice: Dice) -> tuple[Thrown, Entry]:
        return self.showing(dice.roll([Die(self.die.sides, "table")] * self.die.count, self.title))

    def showing(self, faces: Iterable[int]) -> tuple[Thrown, Entry]:
        thrown = Thrown(self.die.sides, tuple(faces), self.die.bonus)
        return thrown, self.entry_for(thrown.total)

    def entry_for(self, total: int) -> Entry:
        return next((entry for entry in self.entries if total <= entry.high), self.entries[-1])

    def titled(self, title: str) -> "RandomTable":
        return replace(self, title=title)

    def spoken(self, language: str) -> "RandomTable":
        """A built-in table in one language, as a GM's own would be."""
        entries = tuple(
            Entry(
                entry.low,
                entry.high,
                spoken(entry.name, language),
                spoken(entry.description, language),
                tuple(spoken(item, language) for item in entry.items),
            )
            for entry in self.entries
        )
        return RandomTable(spoken(self.title, language), self.die, entries, self.source)

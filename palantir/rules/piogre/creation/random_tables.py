"""The tables that heroes are made from. A GM's own can stand in for any of them."""

from collections.abc import Mapping, Sequence
from typing import Any

from palantir.rules import limits
from palantir.rules.content import read
from palantir.rules.names import Name
from palantir.rules.notation import Pool
from palantir.rules.tables.table import Entry, RandomTable

Tables = Mapping[str, RandomTable]

MOST_BROUGHT = 10
_ROWS = read("palantir.rules.piogre", "tables")


def _table(english: str, french: str, rows: Sequence[tuple[Any, Any]]) -> RandomTable:
    entries = (Entry(n, n, name, items=tuple(items)) for n, (name, items) in enumerate(rows, 1))
    return RandomTable({"en": english, "fr": french}, Pool(1, len(rows)), tuple(entries))


TABLES: Tables = {
    "names": _table("Heroes’ names", "Noms de héros", [(row, ()) for row in _ROWS["names"]]),
    "knowledge": _table("Knowledge", "Connaissances", [(row, ()) for row in _ROWS["knowledge"]]),
    "pasts": _table("Pasts", "Passés", [(row["name"], row["items"]) for row in _ROWS["pasts"]]),
}


def short(name: Name) -> Name:
    """A GM's row may be longer than a sheet has room for."""
    return name[: limits.NAME_LENGTH].strip() if isinstance(name, str) else name


def words_of(table: RandomTable) -> list[Name]:
    return [short(entry.name) for entry in table.entries]


def kit_of(past: Entry) -> tuple[Name, ...]:
    return tuple(map(short, past.items[:MOST_BROUGHT]))

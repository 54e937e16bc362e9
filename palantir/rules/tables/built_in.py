"""The tables that come with the app: those of every game, then each game's own."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from palantir.rules import content
from palantir.rules.names import Name
from palantir.rules.notation import Pool, pool
from palantir.rules.palantir import random_tables
from palantir.rules.piogre.creation import random_tables as piogre
from palantir.rules.tables.table import Entry, RandomTable


def _said(words: str | list[str]) -> Name:
    return words if isinstance(words, str) else dict(zip(("en", "fr"), words, strict=True))


def _table(title: list[str], rows: list[Any], die: str = "") -> RandomTable:
    entries: list[Entry] = []
    low = pool(die).count if die else 1
    for row in rows:
        high, words = (row[0], row[1:]) if isinstance(row[0], int) else (low, row)
        entries.append(Entry(low, high, _said(words)))
        low = high + 1
    return RandomTable(_said(title), pool(die) if die else Pool(1, low - 1), tuple(entries))


def _reworded(table: RandomTable, rows: dict[str, list[str]]) -> RandomTable:
    entries = (
        replace(entry, name=_said(rows[entry.faces])) if entry.faces in rows else entry
        for entry in table.entries
    )
    return replace(table, entries=tuple(entries))


_read = partial(content.read, __package__)
IMPROVISING = {key: _table(**fields) for key, fields in _read("improvising").items()}
FOR_CHILDREN = {
    key: _reworded(IMPROVISING[key], rows) for key, rows in _read("for_children").items()
}
OF_GAME = {
    "palantir": random_tables.TABLES | IMPROVISING,
    "piogre": {**piogre.TABLES, **IMPROVISING},
    "kids": IMPROVISING | FOR_CHILDREN,
}


def built_in(game: str) -> Mapping[str, RandomTable]:
    return OF_GAME.get(game, IMPROVISING)

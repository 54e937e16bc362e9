"""The tables that come with the app: those of every game, then each game's own."""

import tomllib
from importlib.resources import files
from typing import Any

from palantir.rules.names import Name
from palantir.rules.notation import Pool, pool
from palantir.rules.tables import palantir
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


_CONTENT = (files(__package__) / "content" / "improvising.toml").read_text("utf-8")
IMPROVISING = {key: _table(**fields) for key, fields in tomllib.loads(_CONTENT).items()}
OF_GAME = {"palantir": palantir.TABLES}


def built_in(game: str) -> dict[str, RandomTable]:
    return OF_GAME.get(game, {}) | IMPROVISING

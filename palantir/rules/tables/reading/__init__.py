"""Reads tables as GMs bring them. Each form gives drafts, and `Draft.table` checks them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice

from palantir.rules.refusal import Refusal
from palantir.rules.tables.reading import documents, grids, lists, separated
from palantir.rules.tables.reading.draft import Draft
from palantir.rules.tables.reading.grids import Cells
from palantir.rules.tables.table import MOST_ROWS, MOST_TABLES, RandomTable

# Room for several tables of the greatest length, with a blank line between rows.
MOST_LINES = 10 * MOST_ROWS

# Its name, and the rows that hold something, each with its number.
Sheet = tuple[str, list[tuple[int, list[str]]]]


def read_text(text: str, *, untitled: str) -> list[RandomTable]:
    """Raises `Refusal`, whose details hold the row and the table's title where they are known."""
    text = unicodedata.normalize("NFC", text).lstrip("\ufeff")
    if documents.is_json(text):
        return _checked(documents.drafts(text), untitled)
    lines = lines_of(text)
    rows = separated.markdown(lines) or separated.values(lines)
    return _checked(grids.drafts(rows) if rows else lists.drafts(enumerate(lines, 1)), untitled)


def read_sheets(sheets: Iterable[Sheet], *, untitled: str) -> list[RandomTable]:
    return _checked((draft for sheet in sheets for draft in _on_sheet(*sheet)), untitled)


def _on_sheet(name: str, filled: list[tuple[int, list[str]]]) -> Iterator[Draft]:
    """A table with no title of its own takes its sheet's name, unless that is `Sheet1`."""
    rows: list[Cells] = []
    for number, cells in filled:
        if rows and number > rows[-1].number + 1:
            rows.append(Cells(number - 1, []))
        rows.append(Cells(number, cells))
    for draft in grids.drafts(rows):
        if not re.fullmatch(r"(?i)(sheet|feuil|feuille) ?[0-9]*", name):
            draft.title = draft.title or name
        yield draft


def lines_of(text: str) -> list[str]:
    lines = re.split(r"\r*\n|\r", text.rstrip("\x1a"), maxsplit=MOST_LINES)
    if len(lines) > MOST_LINES:
        raise Refusal("table_too_long", most=MOST_ROWS)
    return lines


def _checked(drafts: Iterable[Draft], untitled: str) -> list[RandomTable]:
    found = list(islice(drafts, MOST_TABLES + 1))
    if not found:
        raise Refusal("no_table")
    if len(found) > MOST_TABLES:
        raise Refusal("too_many_tables", most=MOST_TABLES)
    return [draft.table(untitled) for draft in found]

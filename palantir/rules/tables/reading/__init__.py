"""Reads tables as GMs bring them. Each form gives drafts, and `Draft.table` checks them."""

import re
from collections.abc import Iterable, Iterator

from palantir.rules.names import folded
from palantir.rules.refusal import Refusal
from palantir.rules.tables.reading import documents, grids, lists, separated
from palantir.rules.tables.reading.draft import Draft
from palantir.rules.tables.reading.grids import Cells
from palantir.rules.tables.reading.tidying import composed
from palantir.rules.tables.table import MOST_ROWS, MOST_TABLES, RandomTable

# Room for several tables of the greatest length, with a blank line between rows.
MOST_LINES = 10 * MOST_ROWS

# Lines that only frame the text: a code fence, a rule, a heading's underline.
FURNITURE = re.compile(r"\s*+(?:```\w*+|[-=_*—─]{3,}+)\s*+")
ABOUT_THE_FILE = re.compile("notes?|read ?me|lisez.?moi|infos?|about|a propos|credits?|licen[cs]e")

# Its name, and the rows that hold something, each with its number.
Sheet = tuple[str, list[tuple[int, list[str]]]]


def read_text(text: str, *, untitled: str) -> list[RandomTable]:
    """Raises `Refusal`, whose details hold the row and the table's title where they are known."""
    text = composed(text).lstrip("\ufeff")
    if document := documents.json_in(text):
        return _checked(documents.drafts(document), untitled)
    lines = ["" if FURNITURE.fullmatch(line) else line for line in lines_of(text)]
    rows = separated.markdown(lines) or separated.values(lines)
    return _checked(grids.drafts(rows) if rows else lists.drafts(enumerate(lines, 1)), untitled)


def read_sheets(sheets: Iterable[Sheet], *, untitled: str) -> list[RandomTable]:
    """A sheet of notes is left out, unless there is no other."""
    filled = [(name, rows) for name, rows in sheets if rows]
    wanted = [sheet for sheet in filled if not ABOUT_THE_FILE.fullmatch(folded(sheet[0]))] or filled
    return _checked((draft for sheet in wanted for draft in _on_sheet(*sheet)), untitled)


def _on_sheet(name: str, filled: list[tuple[int, list[str]]]) -> Iterator[Draft]:
    """A table with no title of its own takes its sheet's name, unless that is `Sheet1`."""
    rows: list[Cells] = []
    for number, cells in filled:
        if rows and number > rows[-1].number + 1:
            rows.append(Cells(number - 1, []))
        rows.append(Cells(number, list(map(composed, cells))))
    for draft in grids.drafts(rows):
        if not re.fullmatch(r"(?i)(sheet|feuil|feuille) ?[0-9]*", name):
            draft.title = draft.title or name
        yield draft


def lines_of(text: str) -> list[str]:
    lines = re.split(r"\r?\r?\n|\r", text.rstrip("\x1a"), maxsplit=MOST_LINES)
    if len(lines) > MOST_LINES:
        raise Refusal("too_many_lines", most=MOST_LINES)
    return lines


def _checked(drafts: Iterable[Draft], untitled: str) -> list[RandomTable]:
    found, rows = [], 0
    for draft in drafts:
        found.append(draft)
        rows += len(draft.rows)
        if len(found) > MOST_TABLES:
            raise Refusal("too_many_tables", most=MOST_TABLES)
        if rows > MOST_LINES:
            raise Refusal("too_many_lines", most=MOST_LINES)
    if not found:
        raise Refusal("no_table")
    return [draft.table(untitled) for draft in found]

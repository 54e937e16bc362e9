"""Turns a pasted list, table or spreadsheet into lines as one would write them: "2 x rope"."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from itertools import zip_longest

from palantir.rules.names import folded

BULLET = re.compile(r"^(?:[-–—•·*>#▪◦●○‣☐| ]|\+(?![0-9])|\[ ?\]|[0-9]{1,3}[.)](?![0-9]))+")
WRAPPING = re.compile(r"\s*(?:```\w*|sep=.)\s*")
WHOLE = re.compile(r"(\d{1,3}(?:[ ,]\d{3}){1,2}|\d{1,9})(?:[.,]0+)?")
NAME_COLUMN = re.compile(r"(?:item|objet|name|nom|article|equipe?ment|gear)s?")
COUNT_COLUMN = re.compile(r"count|qty|qte|quantit[ye]|nombre|nb|number|amount")
OTHER_COLUMN = re.compile(
    r"(?:note|remark|remarque|description|slot|emplacement|charge|load|weight|poid|price|prix)s?"
)
TOTAL = re.compile(r"totals?|totaux")
# A number before one of these measures a thing, and does not count it: "10 m of rope".
UNIT = r"(?:m|cm|kg|l|ft|feet|foot|m[eè]t(?:re|er)s?|pieds?)\b|['’]"
COUNT = r"(?P<count>[1-9][0-9]{0,2})"
COUNT_FIRST = re.compile(rf"{COUNT}(?: ?[x×] | (?![0-9]|{UNIT}))(?P<name>.+)", re.IGNORECASE)
COUNT_LAST = re.compile(rf"(?P<name>.+) [x×] ?{COUNT}", re.IGNORECASE)


def lines(text: str) -> list[str]:
    tidy = unicodedata.normalize("NFC", text).replace("\ufeff", "").replace("\u200b", "")
    written = [line for line in tidy.splitlines() if not WRAPPING.fullmatch(line)]
    return list(filter(None, _entries(written)))


def counted(line: str) -> tuple[int, str]:
    """How many, and of what: "3 torches", "2x rope", "Javelin ×2"."""
    words = " ".join(line.split())
    found = COUNT_FIRST.fullmatch(words) or COUNT_LAST.fullmatch(words)
    return (int(found["count"]), found["name"]) if found else (1, words)


def _entries(written: list[str]) -> Iterator[str]:
    for number, line in enumerate(written):
        if parting := _parting_of_columns(line):
            yield from _table(written[number:], parting)
            return
        yield _row(re.split(r"[\t|]", line))


def _parting_of_columns(line: str) -> str | None:
    """What parts the cells, if this line names a table's columns."""
    for parting in "\t|;,":
        names = [folded(cell).strip('"* ') for cell in line.split(parting)]
        described = any(COUNT_COLUMN.fullmatch(n) or OTHER_COLUMN.fullmatch(n) for n in names)
        if described and any(map(NAME_COLUMN.fullmatch, names)):
            return parting
    return None


def _table(written: list[str], parting: str) -> Iterator[str]:
    """Only the column of counts counts: a price or a weight is a remark."""
    ended = [f"{line}\n" for line in written]
    titles, *rows = csv.reader(ended, delimiter=parting, skipinitialspace=True)
    for row in rows:
        name, count, remarks = "", "", []
        for title, cell in zip_longest(map(_tidy, titles), map(_tidy, row), fillvalue=""):
            column, whole = folded(title).strip("* "), WHOLE.fullmatch(cell)
            if not name and NAME_COLUMN.fullmatch(column):
                name = cell
            elif whole and COUNT_COLUMN.fullmatch(column):
                count = whole[1]
            elif cell:
                remarks.append(f"{title} {cell}" if whole else cell)
        if not name:
            yield _row(row)
        elif not TOTAL.fullmatch(folded(name)):
            yield _entry(name, count, remarks)


def _tidy(cell: str) -> str:
    cell = " ".join(cell.split()).strip('"')
    return cell if BULLET.sub("", cell).strip(" ,;:.") else ""


def _row(cells: list[str]) -> str:
    """With no column names to go by, the first number is the count and the first word the name."""
    cells = list(filter(None, map(_tidy, cells)))
    if len(cells) < 2:
        return BULLET.sub("", "".join(cells))
    number = next(filter(None, map(WHOLE.fullmatch, cells)), None)
    if number:
        cells.remove(number[0])
    return _entry(cells[0], number[1] if number else "", cells[1:])


def _entry(name: str, count: str, remarks: list[str]) -> str:
    times = f"{int(re.sub('[ ,]', '', count))} x " if count else ""
    return times + BULLET.sub("", name) + "".join(f" ({remark})" for remark in remarks)

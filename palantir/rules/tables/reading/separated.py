"""Text that is a grid, cut into its cells: Markdown, and values separated by some character."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from palantir.rules.refusal import Refusal
from palantir.rules.tables.reading import lists, rolls
from palantir.rules.tables.reading.grids import MOST_COLUMNS, Cells, is_header

SEPARATORS = "\t;,|"
SAMPLE = 200


def _is_rule(line: str) -> bool:
    return "|" in line and "-" in line and not line.strip("|-: \t\xa0")


def markdown(lines: list[str]) -> list[Cells]:
    """Nothing unless there is a Markdown table. The prose around one is a cell a line."""
    if not any(_is_rule(line) or re.match(r"\s*\|.*\|\s*$", line[:200]) for line in lines):
        return []
    rows: list[Cells] = []
    for number, line in enumerate(map(str.strip, lines), 1):
        if _is_rule(line):
            if rows:
                rows[-1].header = True
        elif "|" in line and not line.startswith("#"):
            cells = re.split(r"(?<!\\)\|", line.removeprefix("|"), maxsplit=MOST_COLUMNS)
            rows.append(Cells(number, [_unmarked(cell.strip()) for cell in cells]))
        else:
            rows.append(Cells(number, [line], prose=True))
    return rows


def _unmarked(cell: str) -> str:
    return re.sub(r"(?i)<br ?/?>", "\n", lists.unbolded(cell)).replace("\\|", "|")


def values(lines: list[str]) -> list[Cells]:
    """Nothing unless some separator makes columns of the text. A list has commas too."""
    if hint := re.fullmatch(r'"?sep=(.)"?', lines[0].strip(" "), re.IGNORECASE):
        lines = ["", *lines[1:]]
    separators = hint[1] if hint and hint[1] in SEPARATORS else SEPARATORS
    scores = {separator: _likelihood(lines, separator) for separator in separators}
    best = max(scores, key=scores.__getitem__)
    return list(_cut(lines, best, strict=True)) if scores[best] else []


def _cut(lines: list[str], separator: str, *, strict: bool = False) -> Iterator[Cells]:
    # The extra line shows a quotation mark that is never closed, by being swallowed.
    ended = (f"{line}\n" for line in [*lines, ""])
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            if cells and reader.line_num > len(lines):
                raise csv.Error
            yield Cells(start, cells)
            start = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise Refusal("row_unclosed", row=start) from error


def _likelihood(lines: list[str], separator: str) -> int:
    rows = list(islice((row for row in _cut(lines, separator) if row.filled), SAMPLE))
    wide = [row for row in rows if len(row.filled) > 1]
    headers = sum(is_header(row) for row in wide)
    numbered = sum(rolls.is_roll(row.filled[0]) for row in wide)
    if headers or numbered * 2 > len(rows):
        return 1 + headers + numbered
    if sum(bool(lists.MARKED.match(row.filled[0])) for row in rows) * 2 > len(rows):
        return 0
    # With neither, only a spreadsheet would put as many on every line, and no space after them.
    even = len({len(row.cells) for row in rows}) == 1 and len(rows[0].cells) > 1
    spaced = any(f"{separator} " in line for line in lines[:SAMPLE])
    indented = separator == "\t" and not wide
    return int(even and len(rows) > 1 and not indented and (separator in "\t|" or not spaced))

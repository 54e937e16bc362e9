"""A table as lines to edit, `1–2 | result | details | item; item`, which read back unchanged."""

import re

from palantir.rules.tables.reading import lines_of, lists, rolls
from palantir.rules.tables.reading.draft import Draft, Row, implied
from palantir.rules.tables.table import Entry, RandomTable


def as_lines(table: RandomTable) -> str:
    """A plain list goes without numbers, so that a row is added or removed in one stroke."""
    plain = all(entry.low == entry.high == at for at, entry in enumerate(table.entries, 1))
    return "\n".join(_line(entry, "" if plain else entry.faces) for entry in table.entries)


def _line(entry: Entry, roll: str) -> str:
    items = "; ".join(_escaped(item).replace(";", r"\;") for item in entry.items)
    cells = [_escaped(entry.name), _escaped(entry.description), items]
    while not cells[-1]:
        cells.pop()
    line = " | ".join(cells)
    # With no number before it, `3. Run` or `Fog — thick` would read back as something else.
    read = _row(0, line)
    return f"{roll} | {line}".strip() if roll or read.roll or read.name != entry.name else line


def dice_to_declare(table: RandomTable) -> str:
    return "" if implied(table.entries) == table.die else str(table.die)


def from_lines(text: str, *, title: str, dice: str = "", source: str = "") -> RandomTable:
    """A line may also be written as in a book, and one with no number takes the next."""
    draft = Draft(title, dice, source)
    for number, line in enumerate(map(str.strip, lines_of(text)), 1):
        if line:
            draft.add(_row(number, line))
    return draft.table(title)


def _row(number: int, line: str) -> Row:
    cells = _split(line, "|")
    if len(cells) == 1:
        marked = lists.MARKED.match(line)
        return lists.row_of(number, *(marked.group("roll", "rest") if marked else ("", line)))
    roll = cells.pop(0) if not cells[0] or rolls.totals(cells[0]) else ""
    name, details, *lists_of_items = [*cells, ""]
    items = [_unescaped(item) for cell in lists_of_items for item in _split(cell, ";") if item]
    return Row(number, roll, _unescaped(name), _unescaped(details), items)


def _split(text: str, separator: str) -> list[str]:
    cuts = [at.start() for at in re.finditer(r"\\.|[|;]", text) if at[0] == separator]
    bounds = zip([-1, *cuts], [*cuts, len(text)], strict=True)
    return [text[start + 1 : end].strip() for start, end in bounds]


def _escaped(text: object) -> str:
    return re.sub(r"[\\|]", r"\\\g<0>", str(text)).replace("\n", r"\n")


def _unescaped(text: str) -> str:
    return re.sub(r"\\([\\|;n])", lambda found: found[1].replace("n", "\n"), text)

"""Tables as files, each of which reads back to the same tables."""

import csv
import io
import json
import re
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from palantir.rules.tables.table import RandomTable

FORMAT = "compagnon-tables"
VERSION = 1
FORMULA = re.compile(r"'*[-=+@＝＋－＠]")
# Headings that the reader knows, by language: the roll, the result, the details and an item.
COLUMNS = {
    "en": ("Roll", "Result", "Details", "Item"),
    "fr": ("Dé", "Résultat", "Détails", "Objet"),
}


def described(table: RandomTable) -> dict[str, Any]:
    entries = [asdict(entry) for entry in table.entries]
    return {"title": table.title, "die": str(table.die), "entries": entries}


def as_json(tables: Iterable[RandomTable]) -> str:
    listed = [{"source": table.source} | described(table) for table in tables]
    return json.dumps({"format": FORMAT, "version": VERSION, "tables": listed}, ensure_ascii=False)


def as_csv(table: RandomTable, labels: tuple[str, str, str, str]) -> str:
    *first, item = labels
    most = max(len(entry.items) for entry in table.entries)
    rows: list[list[Any]] = [
        [f"{FORMAT}/{VERSION}"],
        [f"{table.title} ({table.die})"],
        [table.source],
        [*first, *(f"{item} {number + 1}" for number in range(most))],
        *([entry.faces, entry.name, entry.description, *entry.items] for entry in table.entries),
    ]
    # Quoting everything keeps a cell whole in a spreadsheet that expects another separator.
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(defused, row) for row in rows)
    # Without the mark, Excel does not take the file for UTF-8.
    return "\ufeff" + text.getvalue()


def defused(cell: str) -> str:
    """A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first."""
    return f"'{cell}" if FORMULA.match(cell) else cell


def armed(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell

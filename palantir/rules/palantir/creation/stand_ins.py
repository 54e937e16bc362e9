"""A GM's own random tables, read as what heroes are made from."""

import re
from collections.abc import Mapping
from functools import lru_cache

from palantir.rules import limits
from palantir.rules.palantir.book import Background
from palantir.rules.palantir.creation import inventory
from palantir.rules.palantir.creation.origins import BOOK_ROWS, Origins
from palantir.rules.palantir.items import Item
from palantir.rules.tables.table import Entry, RandomTable

# What a background holds of knowledge, and of items.
MOST_BROUGHT = 10


def origins(stand_ins: Mapping[str, RandomTable]) -> Origins:
    theirs = {key: table for key, table in stand_ins.items() if key in BOOK_ROWS}
    rows = {key: [_row(key, entry) for entry in table.entries] for key, table in theirs.items()}
    return Origins(theirs, BOOK_ROWS | rows)


def _row(key: str, entry: Entry) -> Background | str:
    name, listed = _brief(entry.name), [str(item) for item in entry.items]
    subjects = [_brief(part) for part in re.split("[,;\n]", str(entry.description))]
    match key:
        case "backgrounds":
            return Background(name, tuple(filter(None, listed or subjects))[:MOST_BROUGHT])
        case "careers":
            items = [item for text in listed[:MOST_BROUGHT] for item in items_in(text)]
            return Background(name, (), tuple(items[:MOST_BROUGHT]))
        case "names":
            return name
    return str(entry.in_full)[: limits.LINE_LENGTH].strip()


def _brief(text: object) -> str:
    return str(text).strip()[: limits.NAME_LENGTH].strip()


@lru_cache(maxsize=4 * limits.TABLE_ROWS)
def items_in(text: str) -> tuple[Item, ...]:
    """Read as on a paper sheet: `3 ropes` are three, and a sword is the shop's, with its die."""
    read = [
        each.item for each in inventory.read_list(text) if each.item for _ in range(each.copies)
    ]
    return tuple(read) or (Item(name=text),)

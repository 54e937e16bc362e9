"""How a file from an earlier Compagnon still opens.

A column that a file lacks takes its default, so adding a table, or a column with a default, needs
nothing here. Any other migration, and any change to the data inside a JSON column, raises
`VERSION` and adds a step that does to one row what the migration did to the database. So does a new
kind of event, which an older server would take for damage.
"""

from collections.abc import Callable, Iterable
from typing import Any

FORMAT = "compagnon-campaign"
VERSION = 2

Row = tuple[str, dict[str, Any]]  # a table's name, and the row's columns

# By the version that each step leaves behind. A step gives no row, one, or several.
STEPS: dict[int, Callable[[Row], Iterable[Row]]] = {
    1: lambda row: [row],  # version 2 only adds: kinds of event, and fields with defaults
}


def upgraded(row: Row, version: int) -> list[Row]:
    rows = [row]
    for earlier in range(version, VERSION):
        rows = [new for old in rows for new in STEPS[earlier](old)]
    return rows

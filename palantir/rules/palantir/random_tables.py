"""The tables that heroes are made from, as the GM can roll, copy and replace them."""

from typing import Any

from palantir.rules.names import Name
from palantir.rules.notation import Pool
from palantir.rules.palantir.book import Background
from palantir.rules.palantir.creation.origins import BOOK_ROWS
from palantir.rules.tables.table import Entry, RandomTable

TITLES: dict[str, Name] = {
    "backgrounds": {"en": "Backgrounds", "fr": "Historiques"},
    "careers": {"en": "Careers", "fr": "Métiers"},
    "traits": {"en": "Traits", "fr": "Traits"},
    "desires": {"en": "Desires", "fr": "Désirs"},
    "goals": {"en": "Goals", "fr": "Buts narratifs"},
    "personalities": {"en": "Personalities", "fr": "Personnalités"},
    "arcs": {"en": "Story arcs", "fr": "Arcs narratifs"},
    "names": {"en": "Heroes’ names", "fr": "Noms de héros"},
}


def _entry(face: int, row: Any) -> Entry:
    if not isinstance(row, Background):
        return Entry(face, face, row)
    return Entry(face, face, row.name, items=(*row.knowledge, *(item.name for item in row.items)))


TABLES = {
    key: RandomTable(
        TITLES[key], Pool(1, len(rows)), tuple(_entry(*each) for each in enumerate(rows, 1))
    )
    for key, rows in BOOK_ROWS.items()
}

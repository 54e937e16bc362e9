"""What a GM can look up: the book's creatures, Compagnon's, and their own."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import TextChoices
from django.forms import model_to_dict
from django.utils.translation import gettext_lazy as _

from bestiary import models
from palantir.campaigns.columns import Shape
from palantir.campaigns.models import Seat
from palantir.rules.names import folded, matches
from palantir.rules.palantir.book import BOOK_CREATURES, CREATURES, Creature
from palantir.wording.wording import local

CREATURE = Shape(Creature)


class Source(TextChoices):
    OWN = "own", _("Yours")
    BOOK = "book", _("From the book")
    ORIGINAL = "original", _("Not from the book")


@dataclass(frozen=True)
class Entry:
    key: str  # its name in the content files, or its row's id
    source: Source
    creature: Creature
    revision: str = ""


BUILT_IN = {
    key: Entry(key, Source.BOOK if key in BOOK_CREATURES else Source.ORIGINAL, creature)
    for key, creature in CREATURES.items()
}


def entry_of(row: models.Creature) -> Entry:
    creature = CREATURE.read({**model_to_dict(row.palantir), "name": row.name})
    return Entry(row.id, Source.OWN, creature, row.revision)


def open_to(seat: Seat) -> dict[str, Entry]:
    own = models.Creature.kept_by(seat).select_related("palantir")
    return {row.id: entry_of(row) for row in own} | BUILT_IN


def search(
    entries: Iterable[Entry], *, words: str = "", level: int | None = None, source: str = ""
) -> list[Entry]:
    """By name or ability, in any language. The GM's own come first, then the book's."""
    found = [
        entry
        for entry in entries
        if source in ("", entry.source)
        and level in (None, entry.creature.level)
        and matches(words, entry.creature.name, *(each.name for each in entry.creature.abilities))
    ]
    return sorted(found, key=_place)


def _place(entry: Entry) -> tuple[int, int, str]:
    creature = entry.creature
    return list(Source).index(entry.source), creature.level, folded(local(creature.name))

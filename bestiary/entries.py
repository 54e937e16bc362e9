"""What a GM can look up: the book's creatures, Compagnon's, and their own."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import TextChoices
from django.forms import model_to_dict
from django.utils.translation import gettext_lazy as _

from bestiary import models
from bestiary.games import CREATURES, Creatures
from palantir.campaigns.models import Seat
from palantir.rules.names import folded, matches
from palantir.wording.wording import local


class Source(TextChoices):
    OWN = "own", _("Yours")
    BOOK = "book", _("From the book")
    ORIGINAL = "original", _("Not from the book")


@dataclass(frozen=True)
class Entry:
    kind: Creatures[Any]
    key: str  # its name in the content files, or its row's id; empty for a creature on the fly
    source: Source
    creature: Any
    revision: str = ""

    @property
    def level(self) -> int:
        """Zero in a game without levels."""
        return self.kind.level(self.creature) if self.kind.level else 0

    @property
    def summary(self) -> str:
        return self.kind.summary(self.creature)


def built_in(game: str) -> dict[str, Entry]:
    kind = CREATURES[game]
    shelves = {Source.BOOK: kind.from_the_book, Source.ORIGINAL: kind.originals}
    return {
        key: Entry(kind, key, source, creature)
        for source, creatures in shelves.items()
        for key, creature in creatures.items()
    }


def entry_of(row: models.Creature) -> Entry:
    kind, stats = CREATURES[row.game], getattr(row, row.game)
    creature = kind.shape.read({**model_to_dict(stats, exclude=["creature"]), "name": row.name})
    return Entry(kind, row.id, Source.OWN, creature, row.revision)


def open_to(seat: Seat) -> dict[str, Entry]:
    game = seat.campaign.game
    own = models.Creature.kept_by(seat).select_related(game)
    return {row.id: entry_of(row) for row in own} | built_in(game)


def search(
    entries: Iterable[Entry], *, words: str = "", level: int | None = None, source: str = ""
) -> list[Entry]:
    """By name or keyword, in any language. The GM's own come first, then the book's."""
    found = [
        entry
        for entry in entries
        if source in ("", entry.source)
        and level in (None, entry.level)
        and matches(words, entry.creature.name, *entry.kind.keywords(entry.creature))
    ]
    return sorted(found, key=_place)


def _place(entry: Entry) -> tuple[int, int, str]:
    return list(Source).index(entry.source), entry.level, folded(local(entry.creature.name))

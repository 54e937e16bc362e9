"""What the bestiary needs from a game.

A game describes its creatures in `bestiary/KEY/game.py`. It gets the bestiary's page with search
and filters, copying, editing and deleting, and a GM's creatures in all their campaigns of that
game. A creature is a dataclass of the game's rules, with a `name: Name`.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from django.db.models import Model
from django.forms import Form

from bestiary.editor import CreatureForm
from palantir.campaigns.columns import Shape
from palantir.rules.names import Name

C = TypeVar("C")


@dataclass(frozen=True)
class OnTheFly(Generic[C]):
    """A creature from next to nothing, in the bestiary and in the encounter builder."""

    form: type[Form]  # its fields are named as the creature's, and one is `name`
    make: Callable[..., C]  # takes those fields by name
    extras: Callable[[C], dict[str, object]] = lambda _: {}  # any fields that are not so named


@dataclass(frozen=True, kw_only=True)
class Creatures(Generic[C]):
    shape: Shape[C]
    # Built-in creatures, by keys of up to 24 characters, which prepared encounters store.
    from_the_book: Mapping[str, C] = field(default_factory=dict)
    originals: Mapping[str, C] = field(default_factory=dict)
    # A column for each field but `name`, and `creature`: its primary key, one-to-one with
    # `bestiary.Creature`, whose `related_name` is the game's key.
    stats: type[Model]
    blank: C  # what the editor starts from
    form: type[CreatureForm]
    # Templates. The first is given `creature`, and goes under its name. The second is given `form`.
    stat_block: str
    editor: str = "bestiary/fields.html"
    summary: Callable[[C], str]  # its numbers in a few words, for the builder
    level: Callable[[C], int] | None = None  # to sort and filter by, if the game has levels
    keywords: Callable[[C], Iterable[Name]] = lambda _: ()  # what a search reads besides its name
    on_the_fly: OnTheFly[C] | None = None


CREATURES: dict[str, Creatures[Any]] = {}

"""The game's content, read once from the files in `content/`."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import partial
from typing import Annotated, Literal, TypeVar

from annotated_types import Interval, MaxLen
from pydantic import TypeAdapter

from palantir.rules import content, limits
from palantir.rules.names import Id, Name, Text
from palantir.rules.palantir.effects import Power
from palantir.rules.palantir.items import Item
from palantir.rules.palantir.terms import Amount, DamageType

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class People:
    name: Name
    gift: Power | None = None
    setting: Name = ""


@dataclass(frozen=True, slots=True)
class Background:
    """What a hero knows from their past. A career is one that brings items."""

    name: Name
    knowledge: Annotated[tuple[Name, ...], MaxLen(10)] = ()
    items: Annotated[tuple[Item, ...], MaxLen(10)] = ()


@dataclass(frozen=True, slots=True)
class Talent:
    name: Name
    category: Literal["combat", "survival", "social", "lore"]
    base: Power
    boost: Power | None = None  # a table's own may have none

    @property
    def powers(self) -> tuple[Power, ...]:
        return (self.base, self.boost) if self.boost else (self.base,)


class Shelf(StrEnum):
    WEAPONS = auto()
    PROTECTION = auto()
    COMMON = auto()
    UNCOMMON = auto()
    RARE = auto()
    TRANSPORT = auto()
    ANIMALS = auto()
    OUTFITS = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Ware(Item):
    shelf: Shelf


@dataclass(frozen=True, slots=True, kw_only=True)
class Creature:
    name: Name
    level: Annotated[int, Interval(ge=1, le=20)]
    endurance: Annotated[int, Interval(ge=1, le=limits.NUMBER - 4)]  # before armour
    armour: Annotated[int, Interval(ge=0, le=4)] = 0  # added to its endurance
    attacks: Annotated[int, Interval(ge=1, le=20)] = 2  # its action points
    damage: Amount
    damage_type: DamageType = DamageType.PHYSICAL
    abilities: Annotated[tuple[Power, ...], MaxLen(20)] = ()
    description: Text = ""

    @property
    def max_endurance(self) -> int:
        return self.endurance + self.armour


@dataclass(frozen=True, slots=True)
class Lists:
    """Tables of a word or a line each."""

    traits: tuple[Name, ...]
    desires: tuple[Name, ...]
    goals: tuple[Text, ...]
    personalities: tuple[Text, ...]
    arcs: tuple[Text, ...]
    names: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Row:
    name: Name
    text: Text


@dataclass(frozen=True, slots=True)
class Extensions:
    hope: Name
    panic: tuple[Row, ...]
    madness: tuple[Row, ...]
    vessels: dict[Id, dict[Id, str]]
    mishaps: tuple[Row, ...]


_read = partial(content.read, __package__)


def _table(name: str, row: type[T]) -> dict[str, T]:
    return TypeAdapter(dict[Id, row]).validate_python(_read(name))  # type: ignore[valid-type]


PEOPLES = _table("peoples", People)
BACKGROUNDS = _table("backgrounds", Background)
CAREERS = _table("careers", Background)
TALENTS = _table("talents", Talent)
CATALOGUE = _table("catalogue", Ware)
BOOK_CREATURES = _table("creatures", Creature)
ORIGINAL_CREATURES = _table("original_creatures", Creature)
CREATURES = BOOK_CREATURES | ORIGINAL_CREATURES
LISTS = TypeAdapter(Lists).validate_python(_read("lists"))
EXTENSIONS = TypeAdapter(Extensions).validate_python(_read("extensions"))

"""Things, spells and adversaries, and those that come with the game, read from `content/`."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import partial
from typing import Annotated

from annotated_types import Interval
from pydantic import TypeAdapter

from palantir.rules import content
from palantir.rules.kids.schools import School
from palantir.rules.kids.terms import HIGHEST, Amount, Positive, Small
from palantir.rules.names import Id, Name, Text


@dataclass(frozen=True, slots=True, kw_only=True)
class Item:
    """None is the book's "-": it cannot be used that way, or is no armour."""

    id: Id = "new"
    name: Name
    count: Positive = 1
    melee: Small | None = None
    shooting: Small | None = None
    reach: Amount = 0  # of a shot, in metres
    armour: Small | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Spell:
    key: Id  # the same in the spell book and on each sheet that holds it
    name: Name
    school: School
    text: Text = ""


class Look(StrEnum):
    """The picture by which a child who cannot read yet knows an adversary."""

    MONSTER = auto()
    ROGUE = auto()
    RODENT = auto()
    HOUND = auto()
    FELINE = auto()
    BIRD = auto()
    INSECT = auto()
    REPTILE = auto()
    FISH = auto()
    SPOOK = auto()
    DRAGON = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Adversary:
    name: Name
    look: Look = Look.MONSTER
    level: Annotated[int, Interval(ge=1, le=HIGHEST)] = 1
    strength: Small
    agility: Small
    intelligence: Small
    hit_points: Positive
    melee_levels: Small = 0
    melee: Small | None = 0  # the bonus, as on an item
    shooting_levels: Small = 0
    shooting: Small | None = None
    armour: Small | None = None
    text: Text = ""

    @property
    def worth(self) -> int:
        """In XP. Multiplied first, so that an odd number of hit points loses only a half."""
        return (
            (self.strength + self.agility + self.intelligence + self.level) * self.hit_points // 2
        )

    @property
    def melee_value(self) -> int:
        return self.strength + self.melee_levels

    @property
    def shooting_value(self) -> int:
        return self.agility + self.shooting_levels


def on_the_fly(name: str, level: int, look: Look = Look.MONSTER) -> Adversary:
    """About as strong as the ready-made adversaries of that level."""
    score = 6 + level // 2
    return Adversary(
        name=name,
        look=look,
        level=level,
        strength=score,
        agility=score,
        intelligence=score - 2,
        hit_points=4 * level,
        melee_levels=3,
    )


_read = partial(content.read, __package__)

CATALOGUE = TypeAdapter(dict[Id, Item]).validate_python(_read("catalogue"))
ADVERSARIES = TypeAdapter(dict[Id, Adversary]).validate_python(_read("adversaries"))
SPELLS = TypeAdapter(dict[Id, Spell]).validate_python(
    {key: {"key": key, **spell} for key, spell in _read("spells").items()}
)
NAMES: tuple[str, ...] = tuple(_read("names")["names"])

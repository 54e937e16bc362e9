"""An entry of the bestiary, and those that come with the game."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated

from annotated_types import Interval
from pydantic import TypeAdapter

from palantir.rules import content
from palantir.rules.kids.terms import HIGHEST, Positive, Small
from palantir.rules.names import Id, Name, Text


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


ADVERSARIES = TypeAdapter(dict[Id, Adversary]).validate_python(
    content.read(__package__, "adversaries")
)

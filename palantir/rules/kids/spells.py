"""A spell, and those that come with the game."""

from dataclasses import dataclass
from enum import StrEnum, auto

from pydantic import TypeAdapter

from palantir.rules import content
from palantir.rules.kids.schools import School
from palantir.rules.names import Id, Name, Text


class Effect(StrEnum):
    """What a spell does with no help from the GM: one hit point for each level."""

    HURTS = auto()
    HEALS = auto()


# By key, so that the copies on heroes' sheets have them too.
EFFECTS = {"spark": Effect.HURTS, "dew": Effect.HEALS}
LEAPS_FROM_LEVEL = 10


@dataclass(frozen=True, slots=True, kw_only=True)
class Spell:
    key: Id  # the same in the spell book and on each sheet that holds it
    name: Name
    school: School
    text: Text = ""

    @property
    def effect(self) -> Effect | None:
        return EFFECTS.get(self.key)


SPELLS = TypeAdapter(dict[Id, Spell]).validate_python(
    {key: {"key": key, **spell} for key, spell in content.read(__package__, "spells").items()}
)

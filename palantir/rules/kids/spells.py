"""A spell, and those that come with the game."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from palantir.rules import content
from palantir.rules.kids.schools import School
from palantir.rules.names import Id, Name, Text


@dataclass(frozen=True, slots=True, kw_only=True)
class Spell:
    key: Id  # the same in the spell book and on each sheet that holds it
    name: Name
    school: School
    text: Text = ""


SPELLS = TypeAdapter(dict[Id, Spell]).validate_python(
    {key: {"key": key, **spell} for key, spell in content.read(__package__, "spells").items()}
)

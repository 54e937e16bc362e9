"""How well a hero speaks and reads each language."""

from dataclasses import dataclass
from enum import IntEnum

from palantir.rules.kids.hero import Hero
from palantir.rules.kids.terms import Skill

READING_IS_HARDER_BY = 5


class Grade(IntEnum):
    NONE = 0
    HALTING = 1
    GOOD = 2
    FLUENT = 3


@dataclass(frozen=True, slots=True)
class Fluency:
    name: str
    value: int | None  # the native tongue needs no test
    spoken: Grade
    read: Grade


def grade(value: int) -> Grade:
    if value >= 20:
        return Grade.FLUENT
    return Grade.GOOD if value >= 17 else Grade.HALTING


def fluencies(hero: Hero) -> list[Fluency]:
    """The native tongue first. Someone who cannot read their own language reads no other."""
    literate = Skill.READING in hero.skills
    reading = grade(hero.value(Skill.READING) - READING_IS_HARDER_BY) if literate else Grade.NONE
    every = [
        Fluency(hero.native_tongue, None, Grade.FLUENT, Grade.FLUENT if literate else Grade.NONE)
    ]
    for language in hero.languages:
        value = hero.value_in(language.name)
        every.append(Fluency(language.name, value, grade(value), min(grade(value), reading)))
    return every

"""Skills, species and adversaries, and those that come with the game, read from `content/`."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval, MaxLen
from pydantic import TypeAdapter

from palantir.rules.content import read
from palantir.rules.names import Id, Name, Text
from palantir.rules.piogre.terms import (
    DEFENCE,
    ENDURANCE,
    HIGHEST,
    Access,
    Characteristic,
    Intention,
    Positive,
    Small,
)
from palantir.rules.piogre.traits import Kind, Trait
from palantir.rules.piogre.words import HARMS, handle, recognised, same

MOST_SKILLS = 60
MOST_TRAITS = 60


@dataclass(frozen=True, slots=True, kw_only=True)
class Skill:
    key: Id
    name: Name
    base: Characteristic
    access: Access = Access.COMMON
    has_domain: bool = False
    harms: bool = False  # a success against someone is a hit


@dataclass(frozen=True, slots=True)
class Training:
    """A skill as one character has it, or with 0 points lacks it.

    It holds its own copy of the skill, which so goes with a hero to a table that never heard of it.
    """

    skill: Skill
    domain: Name = ""
    points: Small = 0

    @property
    def ref(self) -> str:
        return f"{self.skill.key}:{handle(self.domain)}"

    def is_like(self, other: "Training") -> bool:
        return self.skill.key == other.skill.key and same(self.domain, other.domain)


Trainings = Annotated[tuple[Training, ...], MaxLen(MOST_SKILLS)]
Traits = Annotated[tuple[Trait, ...], MaxLen(MOST_TRAITS)]
Instincts = Annotated[tuple[Intention, ...], MaxLen(len(Intention))]
Defence = Annotated[int, Interval(ge=DEFENCE, le=HIGHEST)]


@dataclass(frozen=True, slots=True)
class Species:
    name: str
    traits: tuple[Kind, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Adversary:
    name: Name
    body: Small = 2
    mind: Small = 1
    endurance: Positive = ENDURANCE
    body_defence: Defence = DEFENCE
    mind_defence: Defence = DEFENCE
    skills: Trainings = ()
    instincts: Instincts = ()
    traits: Traits = (Trait(Kind.FRAGILE),)
    text: Text = ""


_SKILLS = read(__package__, "skills")
SKILLS = TypeAdapter(dict[Id, Skill]).validate_python(
    {key: {"key": key, "has_domain": "domains" in each, **each} for key, each in _SKILLS.items()}
)
DOMAINS: dict[str, tuple[Name, ...]] = {
    key: tuple(each.get("domains", ())) for key, each in _SKILLS.items()
}
# What a character may resist: a kind of harm, or a way of fighting.
THREATS = (*HARMS, *DOMAINS["combat"])

SPECIES = {
    "vampire": Species("Vampire", (Kind.UNDEAD, Kind.NIGHT_SIGHTED, Kind.VAMPIRIC)),
    "troll": Species("Troll", (Kind.REGENERATING,)),
}


def trained(skill: Skill, domain: Name = "", points: int = 1) -> Training:
    known = (*DOMAINS.get(skill.key, ()), *HARMS)
    return Training(skill, recognised(domain, known) if skill.has_domain else "", points)


ADVERSARIES = TypeAdapter(dict[Id, Adversary]).validate_python(
    {
        key: each | {"skills": [trained(SKILLS[skill], *rest) for skill, *rest in each["skills"]]}
        for key, each in read(__package__, "adversaries").items()
    }
)

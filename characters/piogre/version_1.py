"""A PIOGRE hero in version 1 of a hero's file, which must be readable for ever."""

from typing import Annotated

from annotated_types import Interval, MaxLen

from palantir.rules import limits
from palantir.rules.names import Id, Line, Name, Title, Word
from palantir.rules.party import Status
from palantir.rules.piogre.book import MOST_SKILLS, MOST_TRAITS
from palantir.rules.piogre.characters import TOP_LEVEL, Choice
from palantir.rules.piogre.sheet import MOST_WOUNDS, Amount, Count
from palantir.rules.piogre.terms import (
    ENDURANCE,
    Access,
    Characteristic,
    Intention,
    Positive,
    Small,
)
from palantir.rules.piogre.traits import Kind
from palantir.web.documents import OneOf, Part


class Skill(Part):
    key: Id
    name: Name
    base: OneOf[Characteristic]
    access: OneOf[Access] = Access.COMMON
    has_domain: bool = False
    harms: bool = False


class Training(Part):
    skill: Skill
    domain: Name = ""
    points: Positive


class Trait(Part):
    kind: OneOf[Kind]
    name: Name = ""
    x: Positive = 1


class Wound(Part):
    name: Word | None = None
    hampers: Annotated[list[Id], MaxLen(100)] = []


class Item(Part):
    name: Name
    count: Count = 1
    body: Small = 0
    mind: Small = 0
    worn: bool = True
    notes: Line = ""


class Gain(Part):
    choice: OneOf[Choice]
    why: Line
    training: Training | None = None
    trait: Trait | None = None
    characteristic: OneOf[Characteristic] | None = None
    intention: OneOf[Intention] | None = None
    feat: Line = ""


class Sheet(Part):
    name: Title
    status: OneOf[Status] = Status.ACTIVE
    species: Word = ""
    level: Annotated[int, Interval(ge=1, le=TOP_LEVEL)] = 1
    levels_due: Small = 0
    body: Small
    mind: Small
    base_endurance: Positive = ENDURANCE
    endurance: Amount = ENDURANCE
    heroism: Small = 0
    skills: Annotated[list[Training], MaxLen(MOST_SKILLS)] = []
    instincts: Annotated[list[OneOf[Intention]], MaxLen(len(Intention))] = []
    traits: Annotated[list[Trait], MaxLen(MOST_TRAITS)] = []
    wounds: Annotated[list[Wound], MaxLen(MOST_WOUNDS)] = []
    items: Annotated[list[Item], MaxLen(limits.ITEMS)] = []
    gains: Annotated[list[Gain], MaxLen(TOP_LEVEL)] = []

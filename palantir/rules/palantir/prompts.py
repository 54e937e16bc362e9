"""What the game can be waiting for, and what can hang on a roll. All of it is stored as it is."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from palantir.rules.names import Id, Name
from palantir.rules.palantir.checks import Modifier, Result, Roll
from palantir.rules.palantir.effects import Does, Effect
from palantir.rules.palantir.homebrew import Spell
from palantir.rules.palantir.terms import Attribute, DamageType, Purpose

Manoeuvre = Literal["push", "hold", "intimidate"]
PerilKind = Literal["cold", "fall", "fire", "suffocation", "poison"]


@dataclass(frozen=True, slots=True)
class Blow:
    """An attack on a hero. Creatures never roll, so it is the hero who does."""

    attacker: Id
    name: Name
    damage: int
    damage_type: DamageType = DamageType.PHYSICAL
    modifiers: tuple[Modifier, ...] = ()
    riders: tuple[Effect, ...] = ()
    breath: Name = ""  # which can be dodged but not parried
    power_attack: Id | None = None  # the attacking hero's weapon, which breaks if it lands


@dataclass(frozen=True, slots=True)
class Nothing:
    gathering: Id | None = None
    kind: Literal["nothing"] = "nothing"


@dataclass(frozen=True, slots=True)
class Hitting:
    target: Id | None
    weapon: Id | None
    power_attack: bool = False
    kind: Literal["hitting"] = "hitting"


@dataclass(frozen=True, slots=True)
class Manoeuvring:
    target: Id
    manoeuvre: Manoeuvre
    kind: Literal["manoeuvring"] = "manoeuvring"


@dataclass(frozen=True, slots=True)
class Defending:
    blow: Blow
    item: Id | None  # what the hero parries with
    kind: Literal["defending"] = "defending"


@dataclass(frozen=True, slots=True)
class Withstanding:
    """A wound roll against a known loss."""

    loss: int
    riders: tuple[Effect, ...] = ()
    kind: Literal["withstanding"] = "withstanding"


@dataclass(frozen=True, slots=True)
class Exposed:
    peril: PerilKind
    kind: Literal["exposed"] = "exposed"


@dataclass(frozen=True, slots=True)
class Tending:
    patient: Id
    kind: Literal["tending"] = "tending"


@dataclass(frozen=True, slots=True)
class Watching:
    kind: Literal["watching"] = "watching"


@dataclass(frozen=True, slots=True)
class Starving:
    kind: Literal["starving"] = "starving"


@dataclass(frozen=True, slots=True)
class Casting:
    item: Id
    spell: Spell
    targets: tuple[Id, ...] = ()
    kind: Literal["casting"] = "casting"


Stakes = Annotated[
    Nothing
    | Hitting
    | Manoeuvring
    | Defending
    | Withstanding
    | Exposed
    | Tending
    | Watching
    | Starving
    | Casting,
    Field(discriminator="kind"),
]


@dataclass(frozen=True, slots=True)
class HeldRoll:
    """Its consequences wait: fate could turn this failure, or a power attack double this hit."""

    id: Id
    hero: Id
    roll: Roll
    stakes: Stakes
    secret: bool = False
    kind: Literal["held_roll"] = "held_roll"


@dataclass(frozen=True, slots=True)
class AskedRoll:
    id: Id
    hero: Id
    attribute: Attribute
    stakes: Stakes
    purpose: Purpose = Purpose.TEST
    modifiers: tuple[Modifier, ...] = ()
    threshold: int | None = None
    kind: Literal["asked_roll"] = "asked_roll"


@dataclass(frozen=True, slots=True)
class Defence:
    id: Id
    hero: Id
    blow: Blow
    kind: Literal["defence"] = "defence"


@dataclass(frozen=True, slots=True)
class PointToGive:
    id: Id
    hero: Id
    kind: Literal["point_to_give"] = "point_to_give"


@dataclass(frozen=True, slots=True)
class Offer:
    """The moment at which a talent applies. It passes with the hero's next act."""

    id: Id
    hero: Id
    does: Does
    target: Id | None = None
    weapon: Id | None = None
    damage_type: DamageType = DamageType.PHYSICAL
    attribute: Attribute | None = None
    taken: tuple[Id, ...] = ()  # the powers already used on this one moment
    kind: Literal["offer"] = "offer"


@dataclass(frozen=True, slots=True)
class PointToLose:
    id: Id
    hero: Id
    kind: Literal["point_to_lose"] = "point_to_lose"


@dataclass(frozen=True, slots=True)
class ItemToLose:
    """The GM's choice."""

    id: Id
    hero: Id
    kind: Literal["item_to_lose"] = "item_to_lose"


@dataclass(frozen=True, slots=True)
class Answer:
    name: Name
    result: Result
    total: int
    threshold: int


@dataclass(frozen=True, slots=True)
class Gathering:
    """The results of a roll that the GM asked for, as they come in."""

    id: Id
    attribute: Attribute
    answers: tuple[Answer, ...] = ()
    hero: None = None
    kind: Literal["gathering"] = "gathering"


Prompt = Annotated[
    HeldRoll | AskedRoll | Defence | PointToGive | Offer | PointToLose | ItemToLose | Gathering,
    Field(discriminator="kind"),
]
FOR_THE_GM = (ItemToLose, Gathering)

"""What heroes and adversaries both have: what is stored, and all that follows from it."""

from dataclasses import dataclass, field
from typing import Annotated

from annotated_types import Interval, MaxLen

from palantir.rules import limits
from palantir.rules.names import Id, Line, Name, Word
from palantir.rules.piogre import traits
from palantir.rules.piogre.book import Instincts, Trainings, Traits
from palantir.rules.piogre.editions import Module, Rules
from palantir.rules.piogre.terms import (
    DEFENCE,
    ENDURANCE,
    Characteristic,
    Intention,
    Positive,
    Small,
)
from palantir.rules.piogre.traits import Kind, Trait

MOST_WOUNDS = 100

Amount = Annotated[int, Interval(ge=0, le=limits.NUMBER)]
Count = Annotated[int, Interval(ge=1, le=limits.NUMBER)]


@dataclass(frozen=True, slots=True, kw_only=True)
class Item:
    id: Id = "new"
    name: Name
    count: Count = 1
    body: Small = 0  # added to that defence while it is worn
    mind: Small = 0
    worn: bool = True
    notes: Line = ""

    @property
    def protects(self) -> bool:
        return bool(self.body or self.mind)


@dataclass(frozen=True, slots=True)
class Wound:
    id: Id
    name: Word | None = None  # until the GM has had their say
    hampers: Annotated[tuple[Id, ...], MaxLen(100)] = ()  # skills, each with a disadvantage


@dataclass(frozen=True, slots=True)
class Focus:
    """A concentration. It is wear if it works against a task's `endurance`, or a `target`'s."""

    id: Id
    name: Word
    since: int  # the round in which it began, which is its first
    endurance: int | None = None
    target: Id | None = None

    def rounds(self, now: int) -> int:
        return now - self.since + 1


@dataclass(kw_only=True)
class Sheet:
    """Every field is immutable, so `dataclasses.replace` makes a whole copy."""

    skills: Trainings = ()
    instincts: Instincts = ()
    traits: Traits = ()
    body: Small = 2
    mind: Small = 1
    base_endurance: Positive = ENDURANCE
    endurance: Amount = ENDURANCE
    heroism: Small = 0
    wounds: Annotated[tuple[Wound, ...], MaxLen(MOST_WOUNDS)] = ()
    items: Annotated[tuple[Item, ...], MaxLen(limits.ITEMS)] = ()
    focuses: tuple[Focus, ...] = ()
    shrugged_off: Small = 0  # losses that have not broken a concentration, in this sequence

    # Those of the table at which the character sits, which sets them. They are not stored.
    rules: Rules = field(default=Rules(), compare=False, repr=False)

    # Traits

    @property
    def in_force(self) -> list[Trait]:
        return [trait for trait in self.traits if traits.counts(trait.kind, self.rules)]

    @property
    def lasting_traits(self) -> list[Trait]:
        return [trait for trait in self.in_force if not trait.is_state]

    @property
    def states(self) -> list[Trait]:
        return [trait for trait in self.in_force if trait.is_state]

    def all_of(self, kind: Kind) -> list[Trait]:
        held = [trait for trait in self.traits if trait.kind is kind]
        return held if held and traits.counts(kind, self.rules) else []

    def has(self, kind: Kind) -> bool:
        return bool(self.all_of(kind))

    def x(self, kind: Kind) -> int:
        return sum(trait.x for trait in self.all_of(kind))

    @property
    def working_instincts(self) -> tuple[Intention, ...]:
        alert = self.rules.full and self.x(Kind.TIRED) < traits.NO_INSTINCT
        return self.instincts if alert else ()

    # Endurance and wounds

    @property
    def felt_wounds(self) -> tuple[Wound, ...]:
        return self.wounds if Module.ENDURANCE in self.rules else ()

    @property
    def undead(self) -> bool:
        """Their endurance is death energy, which no rest gives back."""
        return self.has(Kind.UNDEAD)

    @property
    def max_endurance(self) -> int:
        temper = len(self.wounds) if self.has(Kind.TEMPERAMENTAL) else 0
        return self.base_endurance + self.x(Kind.HARDY) + temper

    @property
    def unconscious(self) -> bool:
        return self.knocked_out or self.has(Kind.UNCONSCIOUS)

    @property
    def knocked_out(self) -> bool:
        wounds = len(self.felt_wounds)
        return (
            self.x(Kind.TIRED) >= traits.SPENT
            or (wounds > 0 and self.has(Kind.FRAGILE))
            or (wounds > self.body and Module.CHARACTERISTICS in self.rules)
        )

    @property
    def can_test(self) -> bool:
        crippled = Module.CHARACTERISTICS in self.rules and len(self.wounds) >= max(1, self.body)
        return not (self.unconscious or crippled or self.x(Kind.TIRED) >= traits.NO_TESTS)

    # Defences and action points

    def defence(self, which: Characteristic) -> int:
        bonuses: list[int] = [getattr(item, which) for item in self.items if item.worn]
        return DEFENCE + sum(bonuses)

    @property
    def body_defence(self) -> int:
        return self.defence(Characteristic.BODY)

    @property
    def mind_defence(self) -> int:
        return self.defence(Characteristic.MIND)

    @property
    def action_points(self) -> tuple[int, int]:
        """Of body, which are the first to go, and of mind."""
        tired = self.x(Kind.TIRED)
        weariness = (tired >= traits.ONE_POINT_LESS) + (tired >= traits.TWO_POINTS_LESS)
        lost = len(self.wounds) + self.has(Kind.FROZEN) + weariness
        return max(0, self.body - lost), max(0, self.mind - max(0, lost - self.body))

"""Traits, and states, which are traits that pass."""

from dataclasses import dataclass
from enum import StrEnum, auto

from palantir.rules.names import Name
from palantir.rules.piogre.editions import Module, Rules
from palantir.rules.piogre.terms import HIGHEST, Positive
from palantir.rules.piogre.words import handle, same


class Kind(StrEnum):
    # In either edition, in the table's own words
    KNOWLEDGE = auto()
    OWN = auto()
    INTRINSIC = auto()
    OWN_STATE = auto()

    QUICK = auto()
    HARDY = auto()
    TIPPLER = auto()
    NIMBLE = auto()
    AMBIDEXTROUS = auto()
    HEROIC = auto()
    DEFENDER = auto()
    FOCUSED = auto()
    MULTITASKER = auto()
    TEMPERAMENTAL = auto()
    SNEAKY = auto()

    UNCONSCIOUS = auto()
    RESTRAINED = auto()
    PARALYSED = auto()
    BURNING = auto()
    BLINDED = auto()
    DEAF = auto()
    FROZEN = auto()
    HIDDEN = auto()
    SOAKED = auto()
    TIRED = auto()

    AMPHIBIOUS = auto()
    UNDEAD = auto()
    VAMPIRIC = auto()
    REGENERATING = auto()
    ADAPTABLE = auto()
    LARGE = auto()
    NIGHT_SIGHTED = auto()
    AERIAL = auto()
    SWIMMER = auto()
    FRAGILE = auto()
    RESISTANT = auto()
    VULNERABLE = auto()
    INVULNERABLE = auto()


def _from(first: Kind, last: Kind) -> tuple[Kind, ...]:
    kinds = list(Kind)
    return tuple(kinds[kinds.index(first) : kinds.index(last) + 1])


FREE = _from(Kind.KNOWLEDGE, Kind.OWN_STATE)
STATES = (*_from(Kind.UNCONSCIOUS, Kind.TIRED), Kind.OWN_STATE)
OF_SPECIES = _from(Kind.AMPHIBIOUS, Kind.INVULNERABLE)
LEARNABLE = (*_from(Kind.QUICK, Kind.SNEAKY), Kind.KNOWLEDGE, Kind.OWN)
AT_CREATION = (*LEARNABLE, Kind.INTRINSIC)

LASTING = tuple(kind for kind in Kind if kind not in STATES)
# What a turn recalls, since no number on the sheet carries it.
RECALLED = (
    *(Kind.TIPPLER, Kind.NIMBLE, Kind.AERIAL, Kind.SWIMMER, Kind.OWN),
    *(Kind.RESTRAINED, Kind.PARALYSED, Kind.BURNING, Kind.TIRED, Kind.OWN_STATE),
)

AGAINST_HARM = (Kind.RESISTANT, Kind.VULNERABLE, Kind.INVULNERABLE)
NAMED = (*FREE, *AGAINST_HARM)
NUMBERED = (Kind.HARDY, Kind.HEROIC, Kind.FOCUSED, Kind.LARGE, Kind.BURNING, Kind.TIRED)

# The steps of tiredness. The third, which slows a character down, is left to the table.
NO_INSTINCT, ONE_POINT_LESS, TWO_POINTS_LESS, NO_TESTS, SPENT = 1, 2, 4, 5, 6


def counts(kind: Kind, rules: Rules) -> bool:
    """A trait whose module is off stays on its sheet, unseen, for when it is back on."""
    if kind is Kind.FRAGILE:  # without it, nothing would end a fight
        return Module.ENDURANCE in rules
    if kind in FREE:
        return rules.has_traits
    return (Module.SPECIES if kind in OF_SPECIES else Module.TRAITS) in rules


def offered(kinds: tuple[Kind, ...], rules: Rules) -> list[Kind]:
    return [kind for kind in kinds if counts(kind, rules)]


@dataclass(frozen=True, slots=True)
class Trait:
    kind: Kind
    name: Name = ""  # of a free one, or the harm that it concerns
    x: Positive = 1

    @property
    def ref(self) -> str:
        return f"{self.kind}:{handle(self.name)}"

    @property
    def is_state(self) -> bool:
        return self.kind in STATES

    @property
    def numbered(self) -> bool:
        return self.kind in NUMBERED

    @property
    def explained(self) -> bool:
        """By the rules, and not by its name alone."""
        return self.kind is Kind.KNOWLEDGE or self.kind not in FREE

    @property
    def top(self) -> int:
        """The most that its [x] can be."""
        return SPENT if self.kind is Kind.TIRED else HIGHEST if self.numbered else 1

    def is_like(self, other: "Trait") -> bool:
        return self.kind is other.kind and same(self.name, other.name)

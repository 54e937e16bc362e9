"""What a GM can write that the book has no list of: essences, conditions and spells."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import lru_cache
from hashlib import blake2s
from typing import Annotated

from annotated_types import Interval, MaxLen
from pydantic import AfterValidator

from palantir.rules.names import Id, Name, Text, Word, folded
from palantir.rules.notation import PoolText, pool
from palantir.rules.palantir.effects import Effect, Power
from palantir.rules.palantir.terms import Amount, DamageType
from palantir.rules.refusal import Refusal

LONGEST = 999  # rounds
MOST_POINTS = 99


def key_of(name: Name) -> Id:
    """A house rule is known by its name, so two tables that have a "Corruption" mean the same."""
    return _digest(name if isinstance(name, str) else min(name.values(), default=""))


@lru_cache(maxsize=4096)
def _digest(name: str) -> Id:
    return f"own_{blake2s(folded(name).encode(), digest_size=6).hexdigest()}"


def length(text: str) -> str:
    """How long a condition lasts, tidied: a number of rounds, dice, or nothing for no end."""
    text = text.strip()
    if text.isdecimal() and len(text) < 9:
        if not 1 <= int(text) <= LONGEST:
            raise Refusal("out_of_range", field="rounds", least=1, most=LONGEST)
        return str(int(text))
    try:
        return text and str(pool(text))
    except Refusal as refusal:
        raise Refusal("not_a_length", field="rounds") from refusal


def _as_length(text: str) -> str:
    try:
        return length(text)
    except Refusal as refusal:
        raise ValueError(refusal) from refusal


Length = Annotated[str, AfterValidator(_as_length)]
Points = Annotated[int, Interval(ge=1, le=MOST_POINTS)]
Threshold = Annotated[int, Interval(ge=1, le=200)]


class Moment(StrEnum):
    """When an essence comes back, or a condition lifts."""

    SHORT_REST = auto()  # a long rest too
    LONG_REST = auto()
    SCENE = auto()  # a new day or game session too
    DAY = auto()
    SESSION = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class OwnCondition:
    name: Name
    text: Text = ""
    disfavours: bool = False  # one more attribute, like the book's five
    helpless: bool = False  # no action can be taken
    rounds: Length = ""
    lifted_by: Moment | None = None
    effects: Annotated[tuple[Effect, ...], MaxLen(20)] = ()

    @property
    def power(self) -> Power:
        return Power(f"{key_of(self.name)}_held", self.name, self.text, self.effects)


@dataclass(frozen=True, slots=True, kw_only=True)
class Essence:
    name: Name
    text: Text = ""
    is_die: bool = False
    full: Points  # or the sides of its usage die
    restored_by: Moment | None = None
    restores: Points | None = None  # points, or steps of the die; None for all of it
    condition: Word = ""  # the name of the one that it triggers when empty


@dataclass(frozen=True, slots=True)
class Gauge:
    """One hero's essence. It holds its own definition, and so travels with them."""

    essence: Essence
    left: Amount
    condition: OwnCondition | None = None

    @property
    def key(self) -> Id:
        return key_of(self.essence.name)

    @property
    def imposes(self) -> OwnCondition | None:
        """A condition with no length of its own holds exactly while the essence is empty."""
        condition = None if self.left else self.condition
        return None if condition and condition.rounds else condition


@dataclass(frozen=True, slots=True, kw_only=True)
class Spell:
    name: Name
    text: Text = ""
    threshold: Threshold | None = None  # in place of the caster's own
    damage: PoolText = ""
    damage_type: DamageType = DamageType.PHYSICAL
    healing: PoolText = ""
    condition: Word = ""  # the name of the one that it gives

    @property
    def has_targets(self) -> bool:
        return bool(self.damage or self.healing or self.condition)

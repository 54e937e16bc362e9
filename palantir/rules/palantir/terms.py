"""The game's closed lists of words."""

from enum import StrEnum, auto
from typing import Annotated

from annotated_types import Interval

from palantir.rules import limits

Amount = Annotated[int, Interval(ge=0, le=limits.NUMBER)]
Coins = Annotated[int, Interval(ge=0, le=limits.COINS)]


class Attribute(StrEnum):
    """In sheet order, which also breaks ties for disfavour."""

    STRENGTH = auto()
    DEXTERITY = auto()
    CONSTITUTION = auto()
    MIND = auto()
    CHARISMA = auto()


class Condition(StrEnum):
    WOUNDED = auto()
    EXHAUSTED = auto()
    HUNGRY = auto()
    POISONED = auto()
    PESSIMISTIC = auto()
    UNCONSCIOUS = auto()


class Extension(StrEnum):
    """Each is a field of the table's options."""

    HOPE = auto()
    SORCERY = auto()


class Period(StrEnum):
    """How long a use stays spent."""

    ROUND = auto()
    FIGHT = auto()
    SCENE = auto()
    SESSION = auto()
    DAY = auto()
    LONG_REST = auto()


class Use(StrEnum):
    """What the rules themselves let a hero do only once in a while."""

    FORCE_FATE = auto()
    SHORT_REST = auto()
    LONG_REST = auto()
    FIRST_AID_GIVEN = auto()
    FIRST_AID_RECEIVED = auto()


class DamageType(StrEnum):
    PHYSICAL = auto()
    FIRE = auto()
    ACID = auto()
    COLD = auto()
    LIGHTNING = auto()
    POISON = auto()
    SILVER = auto()
    CHAOS = auto()


class Range(StrEnum):
    CONTACT = auto()
    NEAR = auto()
    DISTANT = auto()
    FAR = auto()


class Purpose(StrEnum):
    """What an attribute roll is for."""

    TEST = auto()
    ATTACK = auto()
    DEFENCE = auto()
    WOUND = auto()

    @property
    def is_action(self) -> bool:
        """Something that the hero does, rather than something that befalls them."""
        return self in (Purpose.TEST, Purpose.ATTACK)

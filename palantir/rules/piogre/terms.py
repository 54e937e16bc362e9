"""The game's nouns."""

from enum import StrEnum, auto
from typing import Annotated

from annotated_types import Interval

HIGHEST = 99  # the book sets no ceiling on characteristics, on a trait's [x] or on an item's bonus
DIFFICULTIES = {3: "easy", 4: "average", 5: "hard", 6: "arduous"}
AVERAGE = 4
ENDURANCE = 6
DEFENCE = 3
BEST_SKILL = 2
CHARACTERISTIC_POINTS = 3

Small = Annotated[int, Interval(ge=0, le=HIGHEST)]
Positive = Annotated[int, Interval(ge=1, le=HIGHEST)]
Edge = Annotated[int, Interval(ge=-9, le=9)]  # advantages, or below 0 disadvantages


class Characteristic(StrEnum):
    BODY = auto()
    MIND = auto()

    @property
    def other(self) -> "Characteristic":
        return Characteristic.MIND if self is Characteristic.BODY else Characteristic.BODY


class Access(StrEnum):
    """What happens to someone who tries a skill that they lack."""

    COMMON = auto()
    SPECIALIST = auto()
    INITIATE = auto()


class Intention(StrEnum):
    DISCREET = auto()
    SWIFT = auto()
    PRECISE = auto()
    POWERFUL = auto()
    IMPRESSIVE = auto()
    CAREFUL = auto()

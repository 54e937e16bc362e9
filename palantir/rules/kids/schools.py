"""The ring of the fourteen schools of magic."""

from enum import StrEnum, auto


class School(StrEnum):
    """In the ring's order: death is next to illusion."""

    ILLUSION = auto()
    EARTH = auto()
    KNOWLEDGE = auto()
    AIR = auto()
    LOVE = auto()
    FIRE = auto()
    LIGHT = auto()
    ROYALTY = auto()
    FURY = auto()
    BEASTS = auto()
    WATER = auto()
    REBIRTH = auto()
    NIGHT = auto()
    DEATH = auto()


RING = tuple(School)


def distance(one: School, other: School) -> int:
    """The links between two schools, the shorter way round."""
    apart = abs(RING.index(one) - RING.index(other))
    return min(apart, len(RING) - apart)

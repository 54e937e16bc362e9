"""The game's nouns."""

from enum import StrEnum, auto
from typing import Annotated

from annotated_types import Interval

from palantir.rules import limits

HIGHEST = 99  # the book sets no ceiling on characteristics, levels of skill or bonuses
HARDEST = 999
MOST_XP = 999_999_999

Small = Annotated[int, Interval(ge=0, le=HIGHEST)]
Modifier = Annotated[int, Interval(ge=-HIGHEST, le=HIGHEST)]
Difficulty = Annotated[int, Interval(ge=0, le=HARDEST)]
Amount = Annotated[int, Interval(ge=0, le=limits.NUMBER)]
Positive = Annotated[int, Interval(ge=1, le=limits.NUMBER)]
Coins = Annotated[int, Interval(ge=0, le=limits.COINS)]
Xp = Annotated[int, Interval(ge=0, le=MOST_XP)]


class Characteristic(StrEnum):
    STRENGTH = auto()
    AGILITY = auto()
    INTELLIGENCE = auto()


class Skill(StrEnum):
    """Languages is not here: it is one skill for each language, on intelligence."""

    MELEE = auto()
    ANIMALS = auto()
    CLIMBING = auto()
    SWIMMING = auto()
    SURVIVAL = auto()

    SHOOTING = auto()
    ACROBATICS = auto()
    CRAFTS = auto()
    CAMOUFLAGE = auto()
    RIDING = auto()
    MEDICINE = auto()
    MUSIC = auto()
    ROGUERY = auto()

    MAGIC = auto()
    SMOOTH_TALK = auto()
    CHEMISTRY = auto()
    TRADE = auto()
    READING = auto()


Ability = Characteristic | Skill

SKILLS = {
    Characteristic.STRENGTH: (
        Skill.MELEE,
        Skill.ANIMALS,
        Skill.CLIMBING,
        Skill.SWIMMING,
        Skill.SURVIVAL,
    ),
    Characteristic.AGILITY: (
        Skill.SHOOTING,
        Skill.ACROBATICS,
        Skill.CRAFTS,
        Skill.CAMOUFLAGE,
        Skill.RIDING,
        Skill.MEDICINE,
        Skill.MUSIC,
        Skill.ROGUERY,
    ),
    Characteristic.INTELLIGENCE: (
        Skill.MAGIC,
        Skill.SMOOTH_TALK,
        Skill.CHEMISTRY,
        Skill.TRADE,
        Skill.READING,
    ),
}
BASE = {skill: base for base, skills in SKILLS.items() for skill in skills}
LANGUAGES_BASE = Characteristic.INTELLIGENCE
ON_EVERY_SHEET = (Skill.MELEE, Skill.SHOOTING, Skill.MAGIC)

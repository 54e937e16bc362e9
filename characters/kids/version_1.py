"""A hero of 2d6 Adventures in version 1 of the file, which must be readable for ever.

It repeats the rules' fields on purpose: those can then be renamed without changing any file.
"""

from typing import Annotated

from annotated_types import MaxLen

from palantir.rules import limits
from palantir.rules.kids.hero import MOST_LANGUAGES, MOST_SPELLS, Level
from palantir.rules.kids.schools import School
from palantir.rules.kids.terms import Amount, Coins, Difficulty, Positive, Skill, Small, Xp
from palantir.rules.names import Id, Name, Text, Title, Word
from palantir.rules.party import Status
from palantir.web.documents import OneOf, Part


class Language(Part):
    name: Title
    levels: Small


class Spell(Part):
    key: Id
    name: Name
    school: OneOf[School]
    text: Text = ""
    spent: bool = False


class Item(Part):
    name: Name
    count: Positive = 1
    melee: Small | None = None
    shooting: Small | None = None
    reach: Amount = 0
    armour: Small | None = None


class Sheet(Part):
    name: Title
    status: OneOf[Status] = Status.ACTIVE
    strength: Small
    agility: Small
    intelligence: Small
    skills: dict[OneOf[Skill], Small] = {}
    native_tongue: Word = ""
    languages: Annotated[list[Language], MaxLen(MOST_LANGUAGES)] = []
    level: Level = 1
    xp: Xp = 0
    hit_points: Amount
    max_hit_points: Positive
    struggles: Difficulty = 0
    doomed: bool = False
    tended: bool = False
    school: OneOf[School] | None = None
    spells: Annotated[list[Spell], MaxLen(MOST_SPELLS)] = []
    barred: Difficulty = 0
    coins: Coins = 0
    items: Annotated[list[Item], MaxLen(limits.ITEMS)] = []

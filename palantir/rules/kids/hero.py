"""A hero: the choices and counts that are stored, and all that follows from them."""

from bisect import bisect_right
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from annotated_types import Interval, MaxLen

from palantir.rules import limits
from palantir.rules.kids.arms import BARE_HANDS, Arm, arms_among, best_armour
from palantir.rules.kids.items import Item
from palantir.rules.kids.schools import School, distance
from palantir.rules.kids.spells import Spell
from palantir.rules.kids.terms import (
    BASE,
    ON_EVERY_SHEET,
    Ability,
    Amount,
    Characteristic,
    Coins,
    Difficulty,
    Modifier,
    Skill,
    Small,
    Xp,
)
from palantir.rules.names import Id, Title, Word, folded
from palantir.rules.party import Member, Status

XP_FOR_LEVEL = (
    *(0, 100, 300, 600, 1_000, 1_500, 2_100, 2_800, 3_600, 5_000),
    *(7_000, 10_000, 14_000, 19_000, 25_000, 35_000, 50_000, 70_000, 95_000, 125_000),
)
TOP_LEVEL = len(XP_FOR_LEVEL)
FIRST_HIT_POINTS = 10
MOST_LANGUAGES = 30
MOST_SPELLS = 200

Level = Annotated[int, Interval(ge=1, le=TOP_LEVEL)]


def level_for(xp: int) -> int:
    return bisect_right(XP_FOR_LEVEL, xp)


@dataclass(frozen=True, slots=True)
class Language:
    name: Title
    levels: Small


@dataclass(frozen=True, slots=True, kw_only=True)
class KnownSpell(Spell):
    """A hero's own copy, which goes with them to another table."""

    id: Id
    spent: bool = False  # until sunrise

    @classmethod
    def of(cls, spell: Spell, id_: str) -> Self:
        return cls(id=id_, key=spell.key, name=spell.name, school=spell.school, text=spell.text)


@dataclass(slots=True, kw_only=True)
class Hero(Member):
    strength: Small
    agility: Small
    intelligence: Small
    skills: dict[Skill, Small] = field(default_factory=dict)  # levels, where there are any
    native_tongue: Word = ""
    languages: Annotated[tuple[Language, ...], MaxLen(MOST_LANGUAGES)] = ()
    level: Level = 1
    xp: Xp = 0

    hit_points: Amount = FIRST_HIT_POINTS
    max_hit_points: Annotated[Amount, Interval(ge=1)] = FIRST_HIT_POINTS
    struggles: Difficulty = 0  # strength tests made since falling, and so the next one's difficulty
    doomed: bool = False  # has failed one, and waits for the GM's word
    tended: bool = False  # today

    school: School | None = None
    spells: Annotated[tuple[KnownSpell, ...], MaxLen(MOST_SPELLS)] = ()
    barred: Difficulty = 0  # minutes without magic

    coins: Coins = 0
    items: Annotated[tuple[Item, ...], MaxLen(limits.ITEMS)] = ()

    modifier: Modifier = 0  # the GM's, for the next roll
    ruled_out: Id | None = None  # a piece of armour, for the next blow

    def copy(self) -> Self:
        return replace(self, skills=dict(self.skills))

    @property
    def dying(self) -> bool:
        return self.hit_points == 0 and self.status is not Status.DEAD

    @property
    def able(self) -> bool:
        return self.present and self.hit_points > 0

    def value(self, ability: Ability) -> int:
        if isinstance(ability, Characteristic):
            return int(getattr(self, ability))
        return self.value(BASE[ability]) + self.skills.get(ability, 0)

    @property
    def scores(self) -> dict[Characteristic, int]:
        return {each: self.value(each) for each in Characteristic}

    @property
    def own_skills(self) -> set[Skill]:
        return {*ON_EVERY_SHEET, *self.skills}

    def language(self, name: str) -> Language:
        """Any language can be tried, with no level."""
        known = (each for each in self.languages if folded(each.name) == folded(name))
        return next(known, Language(name, 0))

    def value_in(self, language: str) -> int:
        return self.intelligence + self.language(language).levels

    def distance_to(self, school: School) -> int:
        return distance(self.school, school) if self.school else 0

    def knows(self, spell: Spell) -> bool:
        return any(known.key == spell.key for known in self.spells)

    @property
    def ready_spells(self) -> list[KnownSpell]:
        return [] if self.barred else [spell for spell in self.spells if not spell.spent]

    @property
    def arms(self) -> list[Arm]:
        return [*arms_among(self.items), BARE_HANDS]

    @property
    def pieces(self) -> list[Item]:
        return [item for item in self.items if item.armour is not None]

    @property
    def armour(self) -> int | None:
        return best_armour(self.items, self.ruled_out)

    @property
    def next_level_xp(self) -> int | None:
        return XP_FOR_LEVEL[self.level] if self.level < TOP_LEVEL else None

    @property
    def level_due(self) -> bool:
        return self.next_level_xp is not None and self.xp >= self.next_level_xp

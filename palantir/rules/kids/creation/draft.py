"""A new hero: eight dice, of which six are paired; six levels of skill; a school and a spell."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Self

from annotated_types import Interval, MaxLen

from palantir.rules.kids import levels
from palantir.rules.kids.hero import XP_FOR_LEVEL, Hero, KnownSpell
from palantir.rules.kids.items import CATALOGUE
from palantir.rules.kids.schools import School
from palantir.rules.kids.spells import Spell
from palantir.rules.kids.table import Table
from palantir.rules.kids.terms import Characteristic, Skill
from palantir.rules.names import Id, Title, Word, folded
from palantir.rules.refusal import Refusal

THROWN, KEPT, SKILL_LEVELS = 8, 6, 6

Pips = Annotated[int, Interval(ge=1, le=6)]


@dataclass(frozen=True, slots=True)
class Draft:
    """The choices made so far. Every change gives a new draft, and a slip changes nothing."""

    faces: Annotated[tuple[Pips, ...], MaxLen(THROWN)] = ()
    # Which die is in each place: two places for strength, two for agility, two for intelligence.
    places: tuple[int | None, ...] = (None,) * KEPT
    skills: tuple[Skill, ...] = ()  # once for each level
    languages: tuple[Title, ...] = ()  # likewise
    school: School | None = None
    spell: Id | None = None
    no_magic: bool = False
    name: Word = ""
    native_tongue: Word = ""

    @property
    def thrown(self) -> bool:
        return len(self.faces) == THROWN

    @property
    def kept(self) -> list[int]:
        """The six best dice, by their place in the throw."""
        ranked = sorted(range(len(self.faces)), key=lambda die: -self.faces[die])
        return ranked[:KEPT] if self.thrown else []

    @property
    def paired(self) -> bool:
        return None not in self.places

    def pair(self, characteristic: Characteristic) -> tuple[int | None, ...]:
        first = 2 * list(Characteristic).index(characteristic)
        return self.places[first : first + 2]

    def score(self, characteristic: Characteristic) -> int:
        return sum(self.faces[die] for die in self.pair(characteristic) if die is not None)

    @property
    def levels_left(self) -> int:
        return SKILL_LEVELS - len(self.skills) - len(self.languages)

    @property
    def filling(self) -> Characteristic | None:
        """The one that the next die goes to."""
        return next((each for each in Characteristic if None in self.pair(each)), None)

    def with_faces(self, faces: Sequence[int]) -> Self:
        """Once thrown, the dice stand."""
        return self if self.thrown else replace(self, faces=tuple(faces))

    def pairing(self, dice: Sequence[int]) -> Self:
        """Only these dice are placed. Any that were stay put, and the rest fill the gaps."""
        new = (die for die in dict.fromkeys(dice) if die in self.kept and die not in self.places)
        places = (die if die in dice else next(new, None) for die in self.places)
        return replace(self, places=tuple(places))

    def training(self, skill: Skill) -> Self:
        return replace(self, skills=(*self.skills, skill)) if self.levels_left else self

    def speaking(self, language: str) -> Self:
        spelt = next(
            (each for each in self.languages if folded(each) == folded(language)), language
        )
        return replace(self, languages=(*self.languages, spelt)) if self.levels_left else self

    def choosing(self, spell: Spell | None) -> Self:
        """A first spell is of the hero's own school, so it names both."""
        if spell is None:
            return replace(self, school=None, spell=None, no_magic=True)
        return replace(self, school=spell.school, spell=spell.key, no_magic=False)


def spells_of(table: Table, school: School) -> list[Spell]:
    return [spell for spell in table.spell_book.values() if spell.school is school]


def first_spell(draft: Draft, table: Table) -> Spell | None:
    """The GM may have erased or moved the chosen one since, and every school has another."""
    if draft.school is None:
        return None
    offered = spells_of(table, draft.school)
    return next((spell for spell in offered if spell.key == draft.spell), offered[0])


def hero_from(draft: Draft, table: Table, level: int = 1) -> Hero:
    """One who starts above the first level has its XP, and takes the levels on their sheet."""
    if not (draft.paired and not draft.levels_left and (draft.school or draft.no_magic)):
        raise Refusal("hero_unfinished")
    if not draft.name:
        raise Refusal("required", field="name")
    spell = first_spell(draft, table)
    hero = Hero(
        id="new",
        name=draft.name,
        strength=draft.score(Characteristic.STRENGTH),
        agility=draft.score(Characteristic.AGILITY),
        intelligence=draft.score(Characteristic.INTELLIGENCE),
        native_tongue=draft.native_tongue,
        xp=XP_FOR_LEVEL[level - 1],
        school=draft.school,
        spells=(KnownSpell.of(spell, "new"),) if spell else (),
        coins=table.options.purse,
        items=tuple(CATALOGUE[key] for key in table.options.kit),
    )
    for skill in draft.skills:
        levels.train(hero, skill)
    for language in draft.languages:
        levels.train(hero, None, language)
    return hero

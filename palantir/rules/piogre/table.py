"""The whole state of one campaign's play."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import Literal, Self

from palantir.rules.mustering import Fray
from palantir.rules.names import Id, Name
from palantir.rules.piogre.book import SKILLS, Skill
from palantir.rules.piogre.characters import Character, Foe, Hero
from palantir.rules.piogre.editions import Edition, Module, Rules, in_force
from palantir.rules.piogre.sheet import Focus
from palantir.rules.piogre.terms import AVERAGE


@dataclass(frozen=True)
class Options:
    edition: Edition = Edition.FULL
    off: tuple[Module, ...] = ()
    own_skills: tuple[Skill, ...] = ()  # one with the key of a skill of the book replaces it
    dropped: tuple[Id, ...] = ()  # skills of the book
    hide_chances: bool = False

    @cached_property
    def rules(self) -> Rules:
        return in_force(self.edition, self.off)

    @cached_property
    def skills(self) -> dict[Id, Skill]:
        every = SKILLS | {skill.key: skill for skill in self.own_skills}
        return {key: skill for key, skill in every.items() if key not in self.dropped}


@dataclass(frozen=True, slots=True, kw_only=True)
class Request:
    """A test that the GM has called for, and that waits for its dice."""

    version: Literal[1] = 1
    id: Id
    hero: Id
    skill: Skill | None = None
    domain: Name = ""
    difficulty: int = AVERAGE
    edge: int = 0


@dataclass(frozen=True, slots=True)
class Spent:
    """A turn so far. Neutral actions stay apart, so that none ever takes the wrong point."""

    body: int = 0
    mind: int = 0
    neutral: int = 0
    tested: bool = False


@dataclass(frozen=True, slots=True)
class Blow:
    force: int
    harms: tuple[Name, ...]  # its kinds, which a trait may resist


@dataclass(frozen=True, slots=True)
class Vigour:
    """All of a character that a blow can change."""

    endurance: int
    wounds: int
    focuses: tuple[Focus, ...]
    shrugged_off: int


@dataclass(frozen=True, slots=True)
class Hit:
    """A blow that has landed, and that a defender may still take instead."""

    id: Id
    victim: Id
    blow: Blow
    before: Vigour
    after: Vigour


class Phase(StrEnum):
    ORDERING = auto()
    UNDER_WAY = auto()


@dataclass(slots=True, kw_only=True)
class Fight(Fray[Foe]):
    """A sequence, or without that module a fight with free initiative. One that ends is gone."""

    phase: Phase
    foes: dict[Id, Foe] = field(default_factory=dict)
    scores: dict[Id, int] = field(default_factory=dict)  # of perception: 0 for who could not test
    order: tuple[Id, ...] = ()  # of those with a score
    spent: Spent = Spent()
    hit: Hit | None = None

    def copy(self) -> Self:
        foes = {foe.id: replace(foe) for foe in self.foes.values()}
        return replace(self, tracker=self.tracker.copy(), foes=foes, scores=dict(self.scores))


@dataclass(slots=True, kw_only=True)
class Table:
    id: Id = "table"
    heroes: dict[Id, Hero] = field(default_factory=dict)
    fight: Fight | None = None
    requests: dict[Id, Request] = field(default_factory=dict)
    options: Options = Options()

    def __post_init__(self) -> None:
        self.seat_everyone()

    def seat_everyone(self) -> None:
        for character in self.everyone:
            character.rules = self.rules

    def copy(self) -> Self:
        return replace(
            self,
            heroes={hero.id: replace(hero) for hero in self.heroes.values()},
            fight=self.fight and self.fight.copy(),
            requests=dict(self.requests),
        )

    @property
    def rules(self) -> Rules:
        return self.options.rules

    @property
    def party(self) -> list[Hero]:
        """The heroes who are here tonight."""
        return [hero for hero in self.heroes.values() if hero.present]

    @property
    def foes(self) -> dict[Id, Foe]:
        return self.fight.foes if self.fight else {}

    @property
    def everyone(self) -> list[Character]:
        return [*self.heroes.values(), *self.foes.values()]

    @property
    def fighters(self) -> list[Character]:
        """In order. Those who have yet to roll for it come last, as they arrived."""
        if self.fight is None:
            return []
        ids = dict.fromkeys((*self.fight.order, *self.fight.heroes, *self.fight.foes))
        return [found for id_ in ids if (found := self.find(id_))]

    @property
    def in_sequence(self) -> bool:
        return self.fight is not None and Module.SEQUENCES in self.rules

    @property
    def acting(self) -> Character | None:
        return self.find(self.fight.tracker.acting) if self.fight else None

    def fighting(self, who: Character) -> bool:
        return self.fight is not None and self.fight.holds(who)

    def find(self, id_: str | None) -> Character | None:
        return self.heroes.get(id_ or "") or self.foes.get(id_ or "")

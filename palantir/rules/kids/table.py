"""The whole state of one campaign's play."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Literal, Self

from palantir.rules.kids.foe import Foe
from palantir.rules.kids.hero import Hero
from palantir.rules.kids.spells import SPELLS, Spell
from palantir.rules.kids.terms import Ability, Coins
from palantir.rules.mustering import Fray
from palantir.rules.names import Id

Fighter = Hero | Foe


@dataclass(frozen=True, slots=True)
class Options:
    """The book leaves a new hero's things and money to the GM."""

    kit: tuple[Id, ...] = ("sword", "bow", "small_shield")
    purse: Coins = 10
    hide_chances: bool = False


class Purpose(StrEnum):
    TEST = auto()
    LEARNING = auto()
    STRUGGLE = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Request:
    """A test that the GM has called for, and that waits for its dice."""

    version: Literal[1] = 1
    id: Id
    hero: Id
    purpose: Purpose = Purpose.TEST
    ability: Ability
    language: str = ""
    difficulty: int = 0
    spell: Id | None = None


@dataclass(slots=True, kw_only=True)
class Fight(Fray[Foe]):
    phase: str = "under_way"  # its only one: a fight that ends is gone
    acted: bool = False  # this turn's one action is spent
    foes: dict[Id, Foe] = field(default_factory=dict)
    loot_coins: int = 0
    loot: tuple[str, ...] = ()

    def copy(self) -> Self:
        foes = {foe.id: replace(foe) for foe in self.foes.values()}
        return replace(self, tracker=self.tracker.copy(), foes=foes)

    @property
    def opening(self) -> bool:
        return self.tracker.round == 1 and not any(map(self.tracker.has_acted, self.tracker.taken))


@dataclass(slots=True, kw_only=True)
class Table:
    id: Id = "table"
    heroes: dict[Id, Hero] = field(default_factory=dict)
    day: int = 1
    own_spells: dict[Id, Spell] = field(default_factory=dict)
    fight: Fight | None = None
    requests: dict[Id, Request] = field(default_factory=dict)
    options: Options = Options()

    def copy(self) -> Self:
        return replace(
            self,
            heroes={hero.id: hero.copy() for hero in self.heroes.values()},
            own_spells=dict(self.own_spells),
            fight=self.fight and self.fight.copy(),
            requests=dict(self.requests),
        )

    @property
    def party(self) -> list[Hero]:
        """The heroes who are here today."""
        return [hero for hero in self.heroes.values() if hero.present]

    @property
    def spell_book(self) -> dict[Id, Spell]:
        return SPELLS | self.own_spells

    @property
    def fighters(self) -> list[Fighter]:
        if self.fight is None:
            return []
        return [*map(self.heroes.__getitem__, self.fight.heroes), *self.fight.foes.values()]

    @property
    def able(self) -> list[Id]:
        return [fighter.id for fighter in self.fighters if fighter.able]

    @property
    def acting(self) -> Fighter | None:
        return self.find(self.fight.tracker.acting) if self.fight else None

    def fighting(self, who: Fighter) -> bool:
        return self.fight is not None and self.fight.holds(who)

    def find(self, id_: str | None) -> Fighter | None:
        foes = self.fight.foes if self.fight else {}
        return self.heroes.get(id_ or "") or foes.get(id_ or "")

"""The whole state of one campaign's play."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Self, TypeVar

from palantir.rules.figures import Side
from palantir.rules.mustering import Fray
from palantir.rules.names import Id
from palantir.rules.palantir.foe import Foe
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.house import BY_THE_BOOK, House
from palantir.rules.palantir.items import Item
from palantir.rules.palantir.prompts import Prompt
from palantir.rules.palantir.terms import Coins, Extension

P = TypeVar("P")


@dataclass(frozen=True, slots=True)
class Options:
    xp_on_every_failure: bool = False
    starting_purse: Coins = 200
    quiver_after_fight: bool = False
    hide_chances: bool = False
    own_peoples_only: bool = False
    hope: bool = False
    sorcery: bool = False

    @property
    def extensions(self) -> tuple[Extension, ...]:
        return tuple(each for each in Extension if getattr(self, each))


@dataclass(slots=True)
class Stash:
    items: tuple[Item, ...] = ()
    coins: int = 0


@dataclass(frozen=True, slots=True)
class LongAction:
    id: Id
    name: str
    days: int
    done: int = 0

    @property
    def finished(self) -> bool:
        return self.done >= self.days


@dataclass(frozen=True, slots=True)
class Tally:
    """One hero's part in a fight."""

    dealt: int = 0
    lost: int = 0
    felled: int = 0


class Phase(StrEnum):
    SURPRISE = auto()
    UNDER_WAY = auto()
    PAUSED = auto()
    OVER = auto()  # its summary and its loot stay up until the GM closes it


LIVE = (Phase.SURPRISE, Phase.UNDER_WAY)


@dataclass(slots=True, kw_only=True)
class Fight(Fray[Foe]):
    phase: Phase = Phase.UNDER_WAY
    opening: Side | None = Side.HEROES  # who goes first, until someone has
    spent: int = 0  # action points, this turn
    foes: dict[Id, Foe] = field(default_factory=dict)
    quivers: tuple[Id, ...] = ()  # shot from, and to be rolled when the fight ends
    tallies: dict[Id, Tally] = field(default_factory=dict)
    saw_magic: bool = False  # a spell has worked, or a magic weapon has struck
    loot_coins: int = 0
    loot: tuple[str, ...] = ()

    def copy(self) -> Self:
        return replace(
            self,
            tracker=self.tracker.copy(),
            foes={foe.id: foe.copy() for foe in self.foes.values()},
            tallies=dict(self.tallies),
        )

    def count(self, hero: Hero, *, dealt: int = 0, lost: int = 0, felled: int = 0) -> None:
        was = self.tallies.get(hero.id, Tally())
        self.tallies[hero.id] = Tally(was.dealt + dealt, was.lost + lost, was.felled + felled)


@dataclass(slots=True, kw_only=True)
class Table:
    id: Id = "table"
    heroes: dict[Id, Hero] = field(default_factory=dict)
    stash: Stash = field(default_factory=Stash)
    day: int = 1
    long_actions: dict[Id, LongAction] = field(default_factory=dict)
    fight: Fight | None = None
    prompts: dict[Id, Prompt] = field(default_factory=dict)
    options: Options = Options()
    house: House = field(default_factory=lambda: BY_THE_BOOK)

    def copy(self) -> Self:
        return replace(
            self,
            heroes={hero.id: hero.copy() for hero in self.heroes.values()},
            stash=replace(self.stash),
            long_actions=dict(self.long_actions),
            fight=self.fight and self.fight.copy(),
            prompts=dict(self.prompts),
        )

    @property
    def party(self) -> list[Hero]:
        """The heroes who are here tonight."""
        return [hero for hero in self.heroes.values() if hero.present]

    def companions(self, hero: Hero) -> list[Hero]:
        return [other for other in self.party if other is not hero]

    @property
    def live_fight(self) -> Fight | None:
        fight = self.fight
        return fight if fight and fight.phase in LIVE else None

    @property
    def combatants(self) -> list[Hero | Foe]:
        if self.fight is None:
            return []
        return [*map(self.heroes.__getitem__, self.fight.heroes), *self.fight.foes.values()]

    @property
    def able(self) -> list[Id]:
        return [combatant.id for combatant in self.combatants if combatant.able]

    @property
    def acting(self) -> Hero | Foe | None:
        fight = self.live_fight
        return self.find(fight.tracker.acting) if fight else None

    @property
    def action_points_left(self) -> int:
        acting = self.acting
        return max(0, acting.action_points - self.fight.spent) if acting and self.fight else 0

    @property
    def turn_is_whole(self) -> bool:
        """As a breath needs it to be."""
        return self.acting is not None and self.action_points_left >= self.acting.action_points

    def find(self, id_: str | None) -> Hero | Foe | None:
        if id_ is None:
            return None
        return self.heroes.get(id_) or (self.fight.foes.get(id_) if self.fight else None)

    def waiting_on(self, kind: type[P], hero: Hero | None = None) -> list[P]:
        """The prompts of one kind, oldest first."""
        return [
            prompt
            for prompt in self.prompts.values()
            if (hero is None or prompt.hero == hero.id) and isinstance(prompt, kind)
        ]

"""A creature in a fight, on either side. It holds its own copy of the bestiary's entry."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Literal, Self

from palantir.rules import limits
from palantir.rules.figures import Figure
from palantir.rules.names import Id, Name
from palantir.rules.palantir.book import Creature
from palantir.rules.palantir.effects import Does, When, having
from palantir.rules.palantir.hero import Affliction
from palantir.rules.palantir.terms import DamageType


class Health(StrEnum):
    """All that players know of a creature's endurance."""

    UNHURT = auto()
    HURT = auto()
    BADLY_HURT = auto()
    STAGGERING = auto()
    DEAD = auto()
    FLED = auto()
    YIELDED = auto()


@dataclass(slots=True, kw_only=True)
class Foe(Figure):
    creature: Creature
    leader: bool = False

    endurance: int
    wounds: int = 0
    left: Literal["", "fled", "yielded"] = ""
    bloodied: bool = False  # has been under half its endurance
    hurt_by: tuple[DamageType, ...] = ()  # since its last turn
    used: tuple[Id, ...] = ()
    stood_firm: tuple[str, ...] = ()  # reasons to break that the GM has waved away
    tags: tuple[str, ...] = ()
    afflictions: tuple[Affliction, ...] = ()

    @classmethod
    def of(cls, creature: Creature, id_: str) -> Self:
        return cls(id=id_, name=creature.name, creature=creature, endurance=creature.max_endurance)

    def copy(self) -> Self:
        return replace(self)

    def leave(self) -> None:
        self.left = "fled"

    @property
    def kind(self) -> Name:
        return self.creature.name

    @property
    def max_endurance(self) -> int:
        return self.creature.max_endurance

    def regain(self, amount: int) -> int:
        gained = min(amount, self.max_endurance - self.endurance)
        self.endurance += gained
        return gained

    @property
    def dead(self) -> bool:
        return self.endurance == 0 or self.wounds >= self.creature.level

    def falls_to_critical(self, damage: int) -> bool:
        return damage >= self.endurance or self.wounds + 1 >= self.creature.level

    @property
    def able(self) -> bool:
        return not (self.hidden or self.left or self.dead)

    @property
    def within_reach(self) -> bool:
        """One that has yielded no longer acts, but can still be struck."""
        return not (self.hidden or self.left == "fled" or self.dead)

    @property
    def action_points(self) -> int:
        extra = sum(
            effect.amount
            for _, effect in having(self.creature.abilities, Does.ACTION_POINTS)
            if effect.when is When.ALWAYS or (effect.when is When.UNDER_HALF and self.bloodied)
        )
        return min(limits.ACTION_POINTS, self.creature.attacks + extra)

    @property
    def health(self) -> Health:
        if self.dead:
            return Health.DEAD
        if self.left:
            return Health(self.left)
        if self.endurance * 4 <= self.max_endurance:
            return Health.STAGGERING
        if self.endurance * 2 <= self.max_endurance:
            return Health.BADLY_HURT
        if self.endurance < self.max_endurance or self.wounds:
            return Health.HURT
        return Health.UNHURT

    def edge_against(self, damage_type: DamageType) -> int:
        """1 if it is vulnerable to this damage, −1 if it resists it, 0 if both or neither."""
        does = [
            effect.does
            for ability in self.creature.abilities
            for effect in ability.effects
            if damage_type in effect.damage_types
        ]
        return (Does.VULNERABLE in does) - (Does.RESIST in does)

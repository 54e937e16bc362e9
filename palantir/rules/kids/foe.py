"""An adversary in a fight, or an ally. It holds its own copy of the bestiary's entry."""

from dataclasses import dataclass
from math import ceil
from typing import Self

from palantir.rules.figures import Figure
from palantir.rules.kids.adversaries import Adversary, Look
from palantir.rules.kids.arms import Arm, arms_among, best_armour
from palantir.rules.kids.items import Item
from palantir.rules.kids.terms import BASE, Ability, Amount, Characteristic, Modifier, Skill
from palantir.rules.names import Id, Name

HEARTS = 3


@dataclass(slots=True, kw_only=True)
class Foe(Figure):
    creature: Adversary
    hit_points: Amount
    fled: bool = False
    paid: bool = False  # its XP has been shared out, which happens once
    modifier: Modifier = 0
    ruled_out: Id | None = None

    @classmethod
    def of(cls, kind: Adversary, id_: str) -> Self:
        return cls(id=id_, name=kind.name, creature=kind, hit_points=kind.hit_points)

    def leave(self) -> None:
        self.fled = True

    @property
    def kind(self) -> Name:
        return self.creature.name

    @property
    def look(self) -> Look:
        return self.creature.look

    @property
    def max_hit_points(self) -> int:
        return self.creature.hit_points

    @property
    def out(self) -> bool:
        return self.fled or self.hit_points == 0

    @property
    def able(self) -> bool:
        return not (self.hidden or self.out)

    @property
    def hearts(self) -> int:
        """All that players know of its hit points. A scratch shows, so only the unhurt have all."""
        return ceil((HEARTS - 1) * self.hit_points / self.max_hit_points) + (
            self.hit_points == self.max_hit_points
        )

    def value(self, ability: Ability) -> int:
        creature = self.creature
        if isinstance(ability, Characteristic):
            return int(getattr(creature, ability))
        trained = {Skill.MELEE: creature.melee_value, Skill.SHOOTING: creature.shooting_value}
        return trained.get(ability, self.value(BASE[ability]))

    @property
    def arms(self) -> list[Arm]:
        creature = self.creature
        return arms_among(
            [Item(id="own", name="", melee=creature.melee, shooting=creature.shooting)]
        )

    @property
    def pieces(self) -> list[Item]:
        armour = self.creature.armour
        return [] if armour is None else [Item(id="own", name="", armour=armour)]

    @property
    def armour(self) -> int | None:
        return best_armour(self.pieces, self.ruled_out)

"""What someone can strike with, and what stands in the way."""

from collections.abc import Iterable
from dataclasses import dataclass

from palantir.rules.kids.items import Item
from palantir.rules.kids.terms import Skill
from palantir.rules.names import Name


@dataclass(frozen=True, slots=True)
class Arm:
    """One way of using one weapon. A javelin makes two."""

    key: str
    skill: Skill
    name: Name = ""  # none for bare hands, claws and the like
    bonus: int = 0
    reach: int = 0


BARE_HANDS = Arm("melee", Skill.MELEE)


def arms_among(items: Iterable[Item]) -> list[Arm]:
    return [
        Arm(f"{skill}_{item.id}", skill, item.name, bonus, reach)
        for item in items
        for skill, bonus, reach in (
            (Skill.MELEE, item.melee, 0),
            (Skill.SHOOTING, item.shooting, item.reach),
        )
        if bonus is not None
    ]


def best_armour(pieces: Iterable[Item], ruled_out: str | None = None) -> int | None:
    """Pieces never add up."""
    values = [piece.armour for piece in pieces if piece.id != ruled_out]
    return max((value for value in values if value is not None), default=None)

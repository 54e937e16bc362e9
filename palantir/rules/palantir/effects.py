"""The one vocabulary of talents, gifts, backgrounds, magic items and creature abilities.

What it cannot say is a power with no effects: a reminder, with a use counter if it has a period.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated

from annotated_types import MaxLen

from palantir.rules.names import Id, Name, Text
from palantir.rules.notation import PoolText
from palantir.rules.palantir.terms import Amount, Attribute, DamageType, Period, Purpose


class Does(StrEnum):
    # On a hero's rolls, narrowed by `attribute` and `purpose`. On a creature: on its attacks.
    ADVANTAGE = auto()
    DISADVANTAGE = auto()
    ACTION_POINTS = auto()  # `amount` more each turn

    # Heroes
    ARMOUR = auto()  # `amount` more
    EXTRA_DAMAGE = auto()  # `dice` more, offered after a hit
    COUNTERATTACK = auto()  # a free attack, offered after a parry with a weapon
    PARTIAL_SUCCESS = auto()  # offered after a failed roll of `attribute`
    SECOND_WIND = auto()  # `dice` of endurance back, in a fight
    TIRELESS_DEFENCE = auto()  # defends as if not exhausted
    HALVE = auto()  # half damage of `damage_types`, rounded up

    SHRUG_OFF = auto()  # offered instead of the roll against a peril of `damage_types`
    WATCHFUL = auto()  # offered instead of the roll against surprise; the book's alone
    VEIL = auto()  # its user gains the condition `label` for `amount` rounds
    # Creatures
    RESIST = auto()  # `damage_types`
    VULNERABLE = auto()  # `damage_types`
    REGENERATE = auto()  # `amount` at the start of its turn, unless hurt by `damage_types`
    BREATH = auto()  # takes its turn: `dice` of `damage_types` on each hero who fails to dodge
    ONGOING = auto()  # a blow that lands goes on hurting: a usage die of `amount` sides
    INFLICT = auto()  # a blow that lands gives the condition `label` for `amount` or `dice` rounds
    POISON = auto()  # a blow that lands poisons
    MORALE = auto()  # may flee or yield


class When(StrEnum):
    ALWAYS = auto()
    FITTING = auto()  # when the player or the GM ticks it
    PACK = auto()  # while another creature of its kind is still fighting
    UNDER_HALF = auto()  # from the moment its endurance first drops under half
    LEADERLESS = auto()  # unless a leader on its side lives


@dataclass(frozen=True, slots=True)
class Effect:
    does: Does
    when: When = When.ALWAYS
    attribute: Attribute | None = None
    purpose: Purpose | None = None
    amount: Amount = 0
    dice: PoolText = ""
    damage_types: tuple[DamageType, ...] = ()
    label: Name = ""


@dataclass(frozen=True, slots=True)
class Power:
    """One thing that a hero or a creature can do, with its price and its limit."""

    key: Id
    name: Name
    text: Text = ""
    effects: Annotated[tuple[Effect, ...], MaxLen(20)] = ()
    cost: Amount = 0  # in bravery
    once_per: Period | None = None
    shares: Id | None = None  # the key of another power whose use it spends

    @property
    def counter(self) -> str:
        return self.shares or self.key

    def effect(self, does: Does) -> Effect | None:
        return next((effect for effect in self.effects if effect.does is does), None)


def having(powers: Iterable[Power], does: Does) -> Iterator[tuple[Power, Effect]]:
    return ((power, effect) for power in powers for effect in power.effects if effect.does is does)

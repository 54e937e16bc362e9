"""What an item is. `equipment` has what heroes do with them."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated, Literal

from annotated_types import Interval, MaxLen
from pydantic import AfterValidator

from palantir.rules.names import Id, Name, Text
from palantir.rules.notation import PoolText
from palantir.rules.palantir.effects import Power
from palantir.rules.palantir.homebrew import Spell
from palantir.rules.palantir.terms import Amount, Coins, DamageType, Range
from palantir.rules.usage import usage_die

Ammunition = Literal["", "arrows", "stones"]
Piece = Literal["", "gambeson", "helmet", "mail", "breastplate", "plate"]


class Kind(StrEnum):
    WEAPON = auto()
    ARMOUR = auto()
    SHIELD = auto()
    AMMUNITION = auto()
    RATIONS = auto()
    GEAR = auto()
    CARRIER = auto()  # a mount, a cart or a boat
    ANIMAL = auto()
    OUTFIT = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Item:
    id: Id = "unowned"
    name: Name
    kind: Kind = Kind.GEAR
    notes: Text = ""
    slots: Amount = 1  # 0 is petty
    price: Coins = 0
    hands: Annotated[int, Interval(ge=0, le=2)] = 0
    equipped: bool = False  # worn, or in hand
    broken: bool = False
    usage: Annotated[int, AfterValidator(usage_die)] | None = None  # sides of its die; 0 is empty
    count: Amount | None = None
    powers: Annotated[tuple[Power, ...], MaxLen(20)] = ()  # in force while it is equipped

    damage: PoolText = ""
    damage_type: DamageType = DamageType.PHYSICAL
    range: Range = Range.CONTACT
    ammunition: Ammunition = ""  # what a weapon shoots, or a quiver holds

    armour: Amount = 0
    piece: Piece = ""

    spell: Spell | None = None  # which makes it a catalyst
    scroll: bool = False  # and so burns on a critical failure

    capacity: Amount = 0  # of a carrier, in slots
    coins: Coins = 0  # on a carrier
    inside: Id | None = None  # the carrier that holds it

    @property
    def in_use(self) -> bool:
        return self.equipped and not self.broken

    @property
    def empty(self) -> bool:
        return self.usage == 0 or self.count == 0

    @property
    def is_stack(self) -> bool:
        """Several things counted as one item, which can be shared out."""
        return (self.count or 0) > 1 and self.kind is not Kind.CARRIER

    @property
    def ranged(self) -> bool:
        return self.range is not Range.CONTACT

    @property
    def magical(self) -> bool:
        return bool(self.powers) or self.damage_type is DamageType.CHAOS

    @property
    def resale(self) -> int:
        return self.price // 2

    @property
    def wearable(self) -> bool:
        return bool(self.hands or self.powers) or self.kind in (Kind.ARMOUR, Kind.OUTFIT)

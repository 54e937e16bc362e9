"""Items that are not in the catalogue, magic ones included."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, get_args

from annotated_types import Interval
from pydantic import AfterValidator

from palantir.rules.commands import SPREAD
from palantir.rules.names import Line, Name, Text, Title
from palantir.rules.notation import PoolText
from palantir.rules.palantir import equipment, trade
from palantir.rules.palantir.effects import Does, Effect, Power, When
from palantir.rules.palantir.equipment import MyItem
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.items import Ammunition, Item, Kind, Piece
from palantir.rules.palantir.play import Play, command
from palantir.rules.palantir.terms import Amount, Attribute, Coins, DamageType, Period, Range
from palantir.rules.palantir.trade import MyPlace
from palantir.rules.refusal import Refusal
from palantir.rules.usage import usage_die

Magic = Literal[
    "",
    "reminder",
    "advantage",
    "disadvantage",
    "armour",
    "action_points",
    "extra_damage",
    "halve",
    "kept",
]


@dataclass(frozen=True, slots=True, kw_only=True)
class Design:
    """An item as a form describes it. Fields that do not suit its kind are ignored."""

    name: Title
    kind: Kind = Kind.GEAR
    notes: Line = ""
    slots: Amount = 1
    price: Coins = 0
    hands: Annotated[int, Interval(ge=0, le=2)] = 0
    usage: Annotated[int, AfterValidator(usage_die)] | None = None
    count: Amount | None = None
    damage: PoolText = ""
    damage_type: DamageType = DamageType.PHYSICAL
    range: Range = Range.CONTACT
    ammunition: Ammunition = ""
    armour: Amount = 0
    piece: Piece = ""
    capacity: Amount = 0

    magic: Magic = ""
    magic_attribute: Attribute | None = None
    magic_fitting: bool = False
    magic_amount: Amount = 1
    magic_dice: PoolText = "1d6"
    magic_damage_type: DamageType = DamageType.FIRE
    magic_once_per: Period | None = None

    def applied_to(self, item: Item) -> Item:
        if self.usage is not None and self.count is not None:
            raise Refusal("usage_or_count", field="count")
        weapon, armour = self.kind is Kind.WEAPON, self.kind is Kind.ARMOUR
        name, notes = _unless_same(item.name, self.name), _unless_same(item.notes, self.notes)
        return replace(
            item,
            name=name,
            kind=self.kind,
            notes=notes,
            slots=self.slots,
            price=self.price,
            hands=self.hands or int(weapon or self.kind is Kind.SHIELD),
            usage=self.usage,
            count=self.count,
            damage=(self.damage or "1d6") if weapon else "",
            damage_type=self.damage_type if weapon else DamageType.PHYSICAL,
            range=self.range if weapon else Range.CONTACT,
            ammunition=self.ammunition if weapon or self.kind is Kind.AMMUNITION else "",
            armour=self.armour if armour else 0,
            piece=self.piece if armour else "",
            capacity=self.capacity if self.kind is Kind.CARRIER else 0,
            powers=item.powers if self.magic == "kept" else self._powers(item.id, name, notes),
        )

    def _powers(self, key: str, name: Name, text: Text) -> tuple[Power, ...]:
        match self.magic:
            case "":
                return ()
            case "reminder":
                return (Power(key, name, text, once_per=self.magic_once_per),)
            case "advantage" | "disadvantage":
                ticked = self.magic_fitting or self.magic_once_per
                when = When.FITTING if ticked else When.ALWAYS
                effect = Effect(Does(self.magic), when, self.magic_attribute)
            case "extra_damage":
                effect = Effect(Does.EXTRA_DAMAGE, dice=self.magic_dice)
            case "halve":
                effect = Effect(Does.HALVE, damage_types=(self.magic_damage_type,))
            case _:
                effect = Effect(Does(self.magic), amount=self.magic_amount)
        limited = effect.when is When.FITTING or effect.does is Does.EXTRA_DAMAGE
        return (
            Power(key, name, text, (effect,), once_per=self.magic_once_per if limited else None),
        )


def magic_of(item: Item) -> str:
    """How a form describes the item's magic. One from a file can be more than it can say."""
    match item.powers:
        case ():
            return ""
        case (Power(effects=(), cost=0),):
            return "reminder"
        case (Power(effects=(Effect(does, purpose=None, damage_types=() | (_,)),), cost=0),):
            return does if does in get_args(Magic) else "kept"
    return "kept"


def _unless_same(was: Name, typed: str) -> Name:
    """A name from the book that was not retyped keeps its other languages."""
    return was if isinstance(was, dict) and typed in was.values() else typed


Designed = Annotated[Design, SPREAD]


@command.anyone
def make_item(play: Play, to: MyPlace, design: Designed) -> None:
    if to.carrier:
        raise Refusal("invalid", field="to")
    item = design.applied_to(Item(id=play.new_id(), name=design.name))
    trade.acquire(to.holder, item)
    play.tell("found", who=to.name, name=item.name)


@command.anyone
def edit_item(play: Play, item: MyItem, design: Designed) -> None:
    holder, edited = item.holder, design.applied_to(item.item)
    loaded = edited.coins or equipment.cargo(holder, edited)
    if edited.kind is not Kind.CARRIER and loaded:
        raise Refusal("unload_first", field="kind")
    if edited.kind is Kind.CARRIER and edited.inside:
        raise Refusal("cannot_be_carried", field="kind", name=edited.name)
    fits = isinstance(holder, Hero) and edited.wearable and not equipment.in_the_way(holder, edited)
    equipment.change(holder, replace(edited, equipped=edited.equipped and fits))
    play.tell("item_edited", who=equipment.name_of(holder), name=edited.name)

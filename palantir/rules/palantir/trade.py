"""Buying, selling, and passing items and coins around the party."""

from dataclasses import dataclass, fields, replace
from typing import Annotated

from annotated_types import Interval

from palantir.rules import limits
from palantir.rules.commands import found_by
from palantir.rules.names import Id, Name
from palantir.rules.palantir import equipment
from palantir.rules.palantir.equipment import Held, Holder, MyItem
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.items import Item, Kind
from palantir.rules.palantir.play import MyHero, Play, command
from palantir.rules.refusal import Refusal

STASH = "stash"


@dataclass(frozen=True, slots=True)
class Place:
    """A hero, the stash, or a mount or cart that one of them holds."""

    holder: Holder
    carrier: Item | None = None

    @property
    def name(self) -> Name | None:
        return self.carrier.name if self.carrier else equipment.name_of(self.holder)

    @property
    def inside(self) -> Id | None:
        """What an item that lies here is in."""
        return self.carrier.id if self.carrier else None

    @property
    def coins(self) -> int:
        return (self.carrier or self.holder).coins

    def pay(self, coins: int) -> None:
        if self.carrier is None:
            equipment.pay(self.holder, coins)
        elif self.coins + coins > limits.COINS:
            raise Refusal("too_large", field="coins", most=limits.COINS)
        else:
            equipment.change(self.holder, replace(self.carrier, coins=self.coins + coins))


def _place(play: Play, id_: str) -> Place:
    if id_ == STASH:
        return Place(play.table.stash)
    if id_ in play.table.heroes:
        return Place(play.hero(id_))
    held = equipment.find(play, id_)
    if held.item.kind is not Kind.CARRIER:
        raise Refusal("gone")
    return Place(held.holder, held.item)


def my_place(play: Play, id_: str) -> Place:
    place = _place(play, id_)
    if isinstance(place.holder, Hero):
        play.require_control(place.holder)
    return place


AnyPlace = Annotated[Place, found_by(_place)]
MyPlace = Annotated[Place, found_by(my_place)]


def owned(item: Item, id_: str) -> Item:
    """A ware from the catalogue, or an item from a career, as somebody's own."""
    own = {"id": id_, "powers": tuple(replace(power, key=id_) for power in item.powers)}
    return Item(**{each.name: getattr(item, each.name) for each in fields(Item)} | own)


def acquire(holder: Holder, item: Item) -> None:
    equipment.receive(holder, equipment.ready(holder, item) if isinstance(holder, Hero) else item)


def _buy(play: Play, buyer: Holder, ware: str, *, free: bool) -> None:
    """`free` is for what is found, stolen or given."""
    catalogue = play.table.house.catalogue
    if ware not in catalogue:
        raise Refusal("gone")
    item, who = owned(catalogue[ware], play.new_id()), equipment.name_of(buyer)
    if free:
        play.tell("found", who=who, name=item.name)
    else:
        if item.price > buyer.coins:
            play.forbid("too_dear", name=item.name, amount=item.price - buyer.coins)
        paid = min(item.price, buyer.coins)
        buyer.coins -= paid
        play.tell("bought", who=who, name=item.name, amount=paid)
    acquire(buyer, item)


@command.anyone
def buy(play: Play, hero: MyHero, ware: Id, free: bool = False) -> None:
    _buy(play, hero, ware, free=free)


@command.anyone
def buy_for_stash(play: Play, ware: Id, free: bool = False) -> None:
    _buy(play, play.table.stash, ware, free=free)


@command.anyone
def sell(play: Play, item: MyItem) -> None:
    price = item.item.resale
    play.tell("sold", who=equipment.name_of(item.holder), name=item.item.name, amount=price)
    equipment.discard(play, item.holder, item.item)
    equipment.pay(item.holder, price)


def _require_room(play: Play, to: Place, item: Item) -> None:
    if to.carrier is None:
        return
    if item.kind is Kind.CARRIER:
        raise Refusal("cannot_be_carried", name=item.name)
    if equipment.load_on(to.holder, to.carrier) + item.slots > to.carrier.capacity:
        play.forbid("carrier_full", name=to.carrier.name)


@command.anyone
def give_item(
    play: Play, item: MyItem, to: AnyPlace, count: Annotated[int, Interval(ge=1)] | None = None
) -> None:
    """A mount goes with all that it carries. With a count, only so many leave a stack."""
    giver, given = item.holder, item.item
    if to.holder is giver and to.inside == given.inside:
        raise Refusal("already_there")
    if count and given.is_stack:
        _share_stack(play, item, to, count)
        return
    _require_room(play, to, given)
    cargo = equipment.cargo(giver, given)
    giver.items = tuple(each for each in giver.items if each is not given and each not in cargo)
    equipment.receive(to.holder, replace(given, equipped=False, inside=to.inside), *cargo)
    if to.holder is giver and not to.inside:
        play.tell("took_back", who=to.name, name=given.name)
    else:
        play.tell("gave", who=equipment.name_of(giver), name=given.name, target=to.name)


def _share_stack(play: Play, held: Held, to: Place, count: int) -> None:
    """They take their share of its price, and join a stack of the same if there is one."""
    giver, stack, had = held.holder, held.item, held.item.count or 0
    if count > had:
        raise Refusal("too_large", field="count", most=had)
    price = stack.price * count // had
    if count < had:
        equipment.change(giver, replace(stack, count=had - count, price=stack.price - price))
    else:
        equipment.discard(play, giver, stack)
    given = replace(stack, count=count, price=price, equipped=False, inside=to.inside)
    if same := next((each for each in to.holder.items if _stack_together(each, given)), None):
        total, worth = (same.count or 0) + count, min(limits.COINS, same.price + price)
        equipment.change(to.holder, replace(same, count=total, price=worth))
    else:
        _require_room(play, to, given)
        equipment.receive(to.holder, owned(given, play.new_id()) if count < had else given)
    source = Place(giver, equipment.find(play, stack.inside).item if stack.inside else None)
    play.tell("gave_some", who=source.name, count=count, name=stack.name, target=to.name)


def _stack_together(one: Item, other: Item) -> bool:
    def sort_of(item: Item) -> Item:
        return owned(replace(item, count=None, price=0, equipped=False), "any")

    if one.count is None or one.count + (other.count or 0) > limits.NUMBER:
        return False
    return sort_of(one) == sort_of(other)


@command.anyone
def give_coins(
    play: Play, source: MyPlace, to: AnyPlace, coins: Annotated[int, Interval(ge=1)]
) -> None:
    if source.holder is to.holder and source.carrier == to.carrier:
        raise Refusal("already_there", field="to")
    if coins > source.coins:
        raise Refusal("not_enough_coins", field="coins", most=source.coins)
    source.pay(-coins)
    to.pay(coins)
    play.tell("gave_coins", who=source.name, amount=coins, target=to.name)

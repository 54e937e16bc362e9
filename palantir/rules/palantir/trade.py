"""Buying, selling, and passing items and coins around the party."""

from dataclasses import dataclass, fields, replace
from typing import Annotated

from annotated_types import Interval

from palantir.rules import limits
from palantir.rules.commands import found_by
from palantir.rules.names import Id, Name
from palantir.rules.palantir import equipment
from palantir.rules.palantir.equipment import Holder, MyItem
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


@command.anyone
def give_item(play: Play, item: MyItem, to: AnyPlace) -> None:
    """A mount goes with all that it carries."""
    giver, given, inside = item.holder, item.item, to.carrier.id if to.carrier else None
    if to.holder is giver and inside == given.inside:
        raise Refusal("already_there")
    if to.carrier:
        if given.kind is Kind.CARRIER:
            raise Refusal("cannot_be_carried", name=given.name)
        load = sum(each.slots for each in equipment.cargo(to.holder, to.carrier))
        if load + given.slots > to.carrier.capacity:
            play.forbid("carrier_full", name=to.carrier.name)
    cargo = equipment.cargo(giver, given)
    giver.items = tuple(each for each in giver.items if each is not given and each not in cargo)
    equipment.receive(to.holder, replace(given, equipped=False, inside=inside), *cargo)
    if to.holder is giver and not inside:
        play.tell("took_back", who=to.name, name=given.name)
    else:
        play.tell("gave", who=equipment.name_of(giver), name=given.name, target=to.name)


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

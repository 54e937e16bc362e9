"""Wearing, wielding, using up and breaking what a hero or the party's stash holds."""

from dataclasses import dataclass, replace
from typing import Annotated

from palantir.rules import limits, usage
from palantir.rules.commands import found_by
from palantir.rules.dice import Thrown
from palantir.rules.names import Name, listed
from palantir.rules.notation import Pool
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.items import Item, Kind
from palantir.rules.palantir.play import Play, command
from palantir.rules.palantir.table import Stash
from palantir.rules.refusal import Refusal

HANDS = 2
Holder = Hero | Stash


@dataclass(frozen=True, slots=True)
class Held:
    holder: Holder
    item: Item


def find(play: Play, id_: str) -> Held:
    holders: list[Holder] = [play.table.stash, *play.table.heroes.values()]
    for holder in holders:
        for item in holder.items:
            if item.id == id_:
                return Held(holder, item)
    raise Refusal("gone")


def my_item(play: Play, id_: str) -> Held:
    """The stash is everyone's."""
    held = find(play, id_)
    if isinstance(held.holder, Hero):
        play.require_control(held.holder)
    return held


MyItem = Annotated[Held, found_by(my_item)]


def name_of(holder: Holder) -> Name | None:
    """None stands for the stash."""
    return holder.name if isinstance(holder, Hero) else None


def cargo(holder: Holder, carrier: Item) -> list[Item]:
    return [item for item in holder.items if item.inside == carrier.id]


def load_on(holder: Holder, carrier: Item) -> int:
    return sum(item.slots for item in cargo(holder, carrier))


def change(holder: Holder, item: Item) -> None:
    holder.items = tuple(item if each.id == item.id else each for each in holder.items)


def receive(holder: Holder, *items: Item) -> None:
    if len(holder.items) + len(items) > limits.ITEMS:
        raise Refusal("too_many_items", most=limits.ITEMS)
    holder.items += items


def pay(holder: Holder, coins: int) -> None:
    if holder.coins + coins > limits.COINS:
        raise Refusal("too_large", field="coins", most=limits.COINS)
    holder.coins += coins


def discard(play: Play, holder: Holder, item: Item) -> None:
    """What a mount carried is not lost with it."""
    unloaded = cargo(holder, item)
    holder.items = tuple(
        replace(each, inside=None) if each in unloaded else each
        for each in holder.items
        if each.id != item.id
    )
    pay(holder, item.coins)
    if unloaded or item.coins:
        play.tell("unloaded", name=item.name)


def shatter(play: Play, holder: Holder, item: Item) -> None:
    change(holder, replace(item, broken=True, equipped=False))
    play.tell("broke", name=item.name)


def use_up(play: Play, holder: Holder, item: Item) -> tuple[Item, list[Thrown]]:
    """Roll the item's usage die, or take one from its count. Gives what is left, and the die."""
    left, thrown = item, []
    if item.usage:
        whose = listed((holder.name, item.name)) if isinstance(holder, Hero) else item.name
        thrown = [play.throw(Pool(1, item.usage), "usage", whose)]
        left = replace(item, usage=usage.after(item.usage, thrown[0].total))
    elif item.count:
        left = replace(item, count=item.count - 1)
    change(holder, left)
    return left, thrown


def deplete(play: Play, holder: Holder, item: Item) -> None:
    left, thrown = use_up(play, holder, item)
    if thrown:
        event = "usage_held" if left == item else "usage_dropped" if left.usage else "used_up"
        play.tell(event, name=item.name, sides=left.usage, thrown=thrown)
    elif item.count:
        play.tell("one_used", name=item.name, count=left.count)


def in_the_way(hero: Hero, item: Item) -> list[Item]:
    """What would have to come off for this to go on: two hands, one of each piece, two of plate."""
    others = [other for other in hero.items if other.in_use and other.id != item.id]
    displaced: list[Item] = []
    if item.piece:
        alike = [other for other in others if other.piece == item.piece]
        displaced += alike[(1 if item.piece == "plate" else 0) :]
    if item.kind is Kind.OUTFIT:
        displaced += [other for other in others if other.kind is Kind.OUTFIT]
    free = HANDS - sum(other.hands for other in others)
    for other in sorted(others, key=lambda other: (other.kind is not item.kind, other.id)):
        if other.hands and item.hands > max(free, 0):
            displaced.append(other)
            free += other.hands
    return displaced


def ready(hero: Hero, item: Item) -> Item:
    """A new item, worn or wielded at once if it is for that and nothing is in its way."""
    fighting_gear = item.kind in (Kind.WEAPON, Kind.ARMOUR, Kind.SHIELD)
    return replace(item, equipped=fighting_gear and not item.broken and not in_the_way(hero, item))


@command.anyone
def equip(play: Play, item: MyItem) -> None:
    hero, piece = item.holder, item.item
    if not isinstance(hero, Hero) or not piece.wearable:
        raise Refusal("cannot_equip", name=piece.name)
    if piece.broken:
        raise Refusal("is_broken", name=piece.name)
    for other in in_the_way(hero, piece):
        change(hero, replace(other, equipped=False))
        play.tell_of(hero, "put_away", name=other.name)
    change(hero, replace(piece, equipped=True, inside=None))
    play.tell_of(hero, "wielded" if piece.hands else "wore", name=piece.name)


@command.anyone
def unequip(play: Play, item: MyItem) -> None:
    change(item.holder, replace(item.item, equipped=False))
    play.tell("put_away", who=name_of(item.holder), name=item.item.name)


@command.anyone
def use_item(play: Play, item: MyItem) -> None:
    if not (item.item.usage or item.item.count):
        raise Refusal("is_empty", name=item.item.name)
    deplete(play, item.holder, item.item)


@command.anyone
def break_item(play: Play, item: MyItem) -> None:
    shatter(play, item.holder, item.item)


@command.anyone
def repair_item(play: Play, item: MyItem) -> None:
    change(item.holder, replace(item.item, broken=False, equipped=item.item.in_use))
    play.tell("repaired", name=item.item.name)


@command.anyone
def drop_item(play: Play, item: MyItem) -> None:
    play.tell("dropped", who=name_of(item.holder), name=item.item.name)
    discard(play, item.holder, item.item)

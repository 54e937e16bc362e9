"""What heroes carry. Nothing weighs anything, and all that is carried is ready to use."""

from dataclasses import replace
from typing import Annotated

from palantir.rules import limits
from palantir.rules.commands import SPREAD
from palantir.rules.kids import notation
from palantir.rules.kids.hero import Hero
from palantir.rules.kids.items import CATALOGUE, Item
from palantir.rules.kids.play import AnyHero, MyHero, Play, command
from palantir.rules.kids.terms import Coins
from palantir.rules.names import Id, Title
from palantir.rules.refusal import Refusal


def held(hero: Hero, id_: str) -> Item:
    for item in hero.items:
        if item.id == id_:
            return item
    raise Refusal("gone")


def _receive(play: Play, hero: Hero, item: Item) -> None:
    if len(hero.items) >= limits.ITEMS:
        raise Refusal("too_many_items", most=limits.ITEMS)
    hero.items += (replace(item, id=play.new_id()),)


def find(play: Play, hero: Hero, item: Item) -> None:
    _receive(play, hero, item)
    play.tell_of(hero, "found", name=item.name)


def earn(hero: Hero, amount: int) -> None:
    hero.coins = min(limits.COINS, hero.coins + amount)


def _part_with(hero: Hero, id_: str) -> Item:
    item = held(hero, id_)
    hero.items = tuple(each for each in hero.items if each is not item)
    return item


def _require_companion(hero: Hero, other: Hero) -> None:
    if other is hero or not other.present:
        raise Refusal("not_a_companion")


@command.anyone
def take_item(play: Play, hero: MyHero, ware: Id) -> None:
    if ware not in CATALOGUE:
        raise Refusal("gone")
    find(play, hero, CATALOGUE[ware])


@command.anyone
def write_item(
    play: Play, hero: MyHero, name: Title, design: Annotated[Item, SPREAD], item: Id | None = None
) -> None:
    """A new item, or that one altered. One from the book keeps its name in both languages."""
    if item is None:
        only_named = design == Item(name=name)
        find(play, hero, notation.thing(name) if only_named else design)
        return
    old = held(hero, item)
    renamed = name not in (old.name.values() if isinstance(old.name, dict) else ())
    new = replace(design, id=old.id, name=name if renamed else old.name)
    hero.items = tuple(new if each is old else each for each in hero.items)
    play.tell_of(hero, "item_edited", name=new.name)


@command.anyone
def drop_item(play: Play, hero: MyHero, item: Id) -> None:
    play.tell_of(hero, "dropped", name=_part_with(hero, item).name)


@command.anyone
def use_item(play: Play, hero: MyHero, item: Id) -> None:
    used = held(hero, item)
    if used.count == 1:
        _part_with(hero, item)
        play.tell("used_up", name=used.name)
        return
    hero.items = tuple(replace(i, count=i.count - 1) if i is used else i for i in hero.items)
    play.tell("one_used", name=used.name, count=used.count - 1)


@command.anyone
def give_item(play: Play, hero: MyHero, item: Id, to: AnyHero) -> None:
    _require_companion(hero, to)
    given = _part_with(hero, item)
    _receive(play, to, given)
    play.tell_of(hero, "gave", name=given.name, target=to.name)


@command.anyone
def give_coins(play: Play, hero: MyHero, amount: Coins, to: AnyHero) -> None:
    _require_companion(hero, to)
    if not amount:
        raise Refusal("too_small", field="amount", least=1)
    if amount > hero.coins:
        raise Refusal("too_large", field="amount", most=hero.coins)
    hero.coins -= amount
    earn(to, amount)
    play.tell_of(hero, "gave_coins", amount=amount, target=to.name)

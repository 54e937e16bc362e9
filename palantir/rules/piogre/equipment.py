"""What heroes carry. The book asks only one thing of an item: that it may raise a defence."""

from dataclasses import dataclass, replace
from typing import Annotated

from palantir.rules import limits
from palantir.rules.commands import SPREAD
from palantir.rules.names import Id, Line, Title
from palantir.rules.notation import changed
from palantir.rules.piogre.characters import Hero
from palantir.rules.piogre.play import AnyHero, MyHero, Play, command
from palantir.rules.piogre.sheet import Count, Item
from palantir.rules.piogre.terms import Small
from palantir.rules.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Design:
    name: Title
    count: Count = 1
    body: Small = 0
    mind: Small = 0
    notes: Line = ""

    def applied(self, item: Item) -> Item:
        return replace(
            item, name=self.name, count=self.count, body=self.body, mind=self.mind, notes=self.notes
        )


def item_of(hero: Hero, id_: str) -> Item:
    for item in hero.items:
        if item.id == id_:
            return item
    raise Refusal("gone")


def _receive(hero: Hero, item: Item) -> None:
    if len(hero.items) >= limits.ITEMS:
        raise Refusal("too_many_items", most=limits.ITEMS)
    hero.items += (item,)


def _put_back(hero: Hero, item: Item) -> None:
    hero.items = tuple(item if each.id == item.id else each for each in hero.items)


def _take(hero: Hero, id_: str) -> Item:
    item = item_of(hero, id_)
    hero.items = tuple(each for each in hero.items if each is not item)
    return item


@command.anyone
def add_item(play: Play, hero: MyHero, design: Annotated[Design, SPREAD]) -> None:
    _receive(hero, design.applied(Item(id=play.new_id(), name="")))
    play.tell_of(hero, "found", name=design.name)


@command.anyone
def edit_item(play: Play, hero: MyHero, item: Id, design: Annotated[Design, SPREAD]) -> None:
    _put_back(hero, design.applied(item_of(hero, item)))
    play.tell_of(hero, "item_edited", name=design.name)


@command.anyone
def count_item(play: Play, hero: MyHero, item: Id, change: str = "") -> None:
    held = item_of(hero, item)
    count = changed(held.count, change, 0, limits.NUMBER)
    if count:
        _put_back(hero, replace(held, count=count))
        play.tell_of(hero, "item_counted", name=held.name, was=held.count, now=count)
    else:
        drop_item(play, hero, item)


@command.anyone
def wear_item(play: Play, hero: MyHero, item: Id, worn: bool = False) -> None:
    held = item_of(hero, item)
    _put_back(hero, replace(held, worn=worn))
    play.tell_of(hero, "put_on" if worn else "taken_off", name=held.name)


@command.anyone
def drop_item(play: Play, hero: MyHero, item: Id) -> None:
    play.tell_of(hero, "dropped", name=_take(hero, item).name)


@command.anyone
def give_item(play: Play, hero: MyHero, item: Id, to: AnyHero) -> None:
    if to is hero or not to.present:
        raise Refusal("not_a_companion")
    given = _take(hero, item)
    _receive(to, replace(given, worn=False))
    play.tell_of(hero, "gave", name=given.name, target=to.name)

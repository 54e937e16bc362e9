"""Dialogs about items and coins."""

from collections import Counter
from typing import get_args

from palantir.play.palantir import bag
from palantir.play.palantir.dialogs.registry import Context, dialog
from palantir.play.palantir.viewpoint import Viewpoint
from palantir.rules.names import folded, matches
from palantir.rules.palantir import crafting, days, equipment, trade
from palantir.rules.palantir.book import Shelf
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.items import Ammunition, Item, Kind, Piece
from palantir.rules.palantir.play import Play
from palantir.rules.palantir.terms import Period, Range
from palantir.wording.palantir.glossary import MAGIC
from palantir.wording.palantir.terms import term
from palantir.wording.wording import local


@dialog
def item(view: Viewpoint, play: Play, subject: str) -> Context:
    held = equipment.find(play, subject)
    hero = held.holder if isinstance(held.holder, Hero) else None
    here = held.item.inside or bag.place_of(held.holder)
    mobile = held.item.kind is not Kind.CARRIER
    return {
        "item": held.item,
        "hero": hero,
        "controls": hero is None or view.controls(hero),
        "eater": hero or next(iter(view.mine), None),
        "guests": list(filter(days.unfed, view.table.companions(hero))) if hero else [],
        "uses": ("usage_held", "usage_dropped", "used_up"),
        "displaced": equipment.in_the_way(hero, held.item) if hero else (),
        "places": [p for p in bag.places(view) if p["id"] != here and (mobile or "of" not in p)],
    }


@dialog
def shop(view: Viewpoint, play: Play, subject: str) -> Context:
    query = view.sitting.query.get("search", "")
    catalogue = view.table.house.catalogue
    wares = sorted(catalogue.items(), key=lambda pair: (pair[1].price, folded(local(pair[1].name))))
    found = [(key, w) for key, w in wares if matches(query, w.name, term(f"shelf_{w.shelf}"))]
    hero = None if subject == trade.STASH else play.my_hero(subject)
    buyer = hero or view.table.stash
    owned = Counter(local(item.name) for item in buyer.items)
    shelves = [
        (shelf, [(key, w, owned[local(w.name)]) for key, w in found if w.shelf is shelf])
        for shelf in Shelf
    ]
    return {
        "hero": hero,
        "place": subject,
        "searching": bool(query),
        "coins": buyer.coins,
        "buy": "buy" if hero else "buy_for_stash",
        "shelves": [(shelf, stock) for shelf, stock in shelves if stock],
    }


@dialog
def coins(view: Viewpoint, play: Play, subject: str) -> Context:
    source = trade.my_place(play, subject)
    return {
        "source": subject,
        "name": source.name or term("stash"),
        "coins": source.coins,
        "places": [place for place in bag.places(view) if place["id"] != subject],
    }


def _design(item: Item, **context: object) -> Context:
    power = next(iter(item.powers), None)
    magic = crafting.magic_of(item)
    return {
        "item": item,
        "power": power,
        "effect": next(iter(power.effects), None) if power else None,
        "magic": magic,
        "magics": {code: words for code, words in MAGIC.items() if code != "kept" or code == magic},
        "kinds": list(Kind),
        "ranges": list(Range),
        "ammunitions": get_args(Ammunition)[1:],
        "pieces": get_args(Piece)[1:],
        "periods": list(Period),
        **context,
    }


@dialog
def new_item(view: Viewpoint, play: Play, subject: str) -> Context:
    trade.my_place(play, subject)
    return _design(Item(name=""), place=subject)


@dialog
def edit_item(view: Viewpoint, play: Play, subject: str) -> Context:
    return _design(equipment.my_item(play, subject).item)

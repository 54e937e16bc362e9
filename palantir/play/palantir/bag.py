"""What a hero, a mount or the stash holds, laid out in slots."""

from collections.abc import Iterable
from typing import Any

from palantir.play.palantir.viewpoint import Viewpoint
from palantir.rules.names import folded
from palantir.rules.palantir import equipment, trade
from palantir.rules.palantir.equipment import Holder
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.items import Item, Kind
from palantir.wording.palantir.terms import term
from palantir.wording.wording import local

WIDEST = 3  # slots to a row on the narrowest phone


def in_order(items: Iterable[Item]) -> list[Item]:
    return sorted(items, key=lambda item: (not item.equipped, folded(local(item.name)), item.id))


def carriers(holder: Holder) -> list[dict[str, Any]]:
    found = []
    for item in in_order(holder.items):
        if item.kind is Kind.CARRIER:
            cargo = in_order(equipment.cargo(holder, item))
            found.append({"item": item, "cargo": cargo, "load": sum(each.slots for each in cargo)})
    return found


def loose(holder: Holder) -> list[Item]:
    return in_order(i for i in holder.items if i.inside is None and i.kind is not Kind.CARRIER)


def context(view: Viewpoint, hero: Hero) -> dict[str, Any]:
    slots, filled = [], 0
    for item in in_order(item for item in hero.items if item.slots and item.inside is None):
        filled += item.slots
        slots.append(
            {"item": item, "span": min(item.slots, WIDEST), "over": filled > hero.capacity}
        )
    return {
        "hero": hero,
        "controls": view.controls(hero),
        "slots": slots,
        "free": range(hero.capacity - filled),
        "petty": [item for item in loose(hero) if not item.slots],
        "carriers": carriers(hero),
        "can_give": any(place["id"] != hero.id for place in places(view)),
        **stash(view),
    }


def stash(view: Viewpoint) -> dict[str, Any]:
    shared = view.table.stash
    return {"stash": {"coins": shared.coins, "things": loose(shared), "carriers": carriers(shared)}}


def place_of(holder: Holder) -> str:
    return holder.id if isinstance(holder, Hero) else trade.STASH


def places(view: Viewpoint) -> list[dict[str, Any]]:
    """Everywhere that an item or coins can go."""
    found: list[dict[str, Any]] = []
    shared = [] if view.sitting.campaign.is_solo else [view.table.stash]
    holders: list[Holder] = [*view.table.party, *shared]
    for holder in holders:
        name = equipment.name_of(holder) or term("stash")
        found.append({"id": place_of(holder), "name": name})
        found += [
            {"id": each["item"].id, "name": local(each["item"].name), "of": name}
            for each in carriers(holder)
        ]
    return found

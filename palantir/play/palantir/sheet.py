"""What a hero's sheet offers."""

from typing import Any

from palantir.play.palantir import bag, hero_actions
from palantir.play.palantir.viewpoint import Viewpoint
from palantir.rules.palantir import days, talents
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.items import Item, Kind
from palantir.rules.palantir.terms import Attribute, Use


def powers(hero: Hero) -> list[dict[str, Any]]:
    boosts = {talent.boost.key for talent in hero.every_talent.values() if talent.boost}
    return [
        {
            "power": power,
            "boost": power.key in boosts,
            "magic": any(power in item.powers for item in hero.items),
            "used": power.counter in hero.used,
            "called_for": talents.called_for(power),
        }
        for power in hero.abilities
    ]


def _often_wanted(item: Item) -> bool:
    """A second weapon, a torch or a potion should not take a visit to the bag."""
    stowed = item.kind in (Kind.WEAPON, Kind.SHIELD) and not item.in_use
    used_up_by_rule = item.kind in (Kind.AMMUNITION, Kind.RATIONS)
    return stowed or (bool(item.usage or item.count) and not used_up_by_rule)


def _rescues_with_no_card(view: Viewpoint, hero: Hero) -> list[dict[str, Any]]:
    """Outside a fight, whoever lies unconscious has a card of their own."""
    rescues = hero_actions.rescues_by(view, hero)
    return [each for each in rescues if view.table.live_fight or not each["patient"].unconscious]


def _troubled_by_the_house(hero: Hero) -> bool:
    return bool(hero.own_conditions or hero.tormented or hero.reeling)


def context(view: Viewpoint, hero: Hero) -> dict[str, Any]:
    return {
        "hero": hero,
        "controls": view.controls(hero) and hero.adventuring,
        "manages": view.controls(hero),
        "others": [each for each in view.mine if each is not hero] if view.plays(hero) else [],
        "borrower": view.seats.get(hero.borrower or ""),
        "owns": view.owns(hero),
        "portrait": view.portraits.get(hero.id),
        "attributes": [view.odds(hero, attribute) for attribute in Attribute],
        "attacks": hero_actions.attacks(view, hero, unarmed=not hero.weapons),
        "worn": [item for item in hero.items if item.in_use and item not in hero.weapons],
        "at_hand": [
            item for item in bag.loose(hero) if _often_wanted(item) and item not in hero.catalysts
        ],
        "rescues": [] if view.turn_of(hero) else _rescues_with_no_card(view, hero),
        "rations": days.rations_for(view.table, hero),
        "powers": powers(hero),
        "spells": hero_actions.spells(view, hero),
        "turn": view.turn_of(hero),
        "untroubled": not (hero.conditions or hero.afflictions or _troubled_by_the_house(hero)),
        "uses": [counter for counter in Use if counter in hero.used],
        "in_fight": bool(view.turn_of(hero)),
    }

"""What a hero's sheet offers."""

from typing import Any

from palantir.play.palantir import bag, spells
from palantir.play.palantir.viewpoint import Viewpoint
from palantir.rules.palantir import attacks as attacking
from palantir.rules.palantir import days, first_aid, talents
from palantir.rules.palantir.hero import Consciousness, Hero
from palantir.rules.palantir.items import Item, Kind
from palantir.rules.palantir.terms import Attribute, Purpose, Use


def attacks(view: Viewpoint, hero: Hero, *, unarmed: bool) -> list[dict[str, Any]]:
    weapons: list[Item | None] = [*hero.weapons, *([None] if unarmed else [])]
    return [
        {
            "weapon": weapon,
            "dice": attacking.dice_of(weapon),
            "quiver": weapon and weapon.ammunition and attacking.quiver_for(hero, weapon),
            "odds": view.odds(hero, attacking.attribute_for(weapon), Purpose.ATTACK),
        }
        for weapon in weapons
    ]


def rescues(view: Viewpoint, hero: Hero) -> list[dict[str, Any]]:
    """The companions whom this hero could stabilise or tend."""
    found: list[dict[str, Any]] = []
    for patient in view.table.companions(hero) if hero.able else ():
        if patient.consciousness is Consciousness.DYING:
            found.append({"patient": patient})
        elif first_aid.can_tend(hero, patient):
            odds = [view.odds(hero, attribute) for attribute in first_aid.ATTRIBUTES]
            found.append({"patient": patient, "odds": odds})
    return found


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


def _has_a_card(view: Viewpoint, patient: Hero) -> bool:
    return patient.unconscious and not view.table.live_fight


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
        "attacks": attacks(view, hero, unarmed=not hero.weapons),
        "worn": [item for item in hero.items if item.in_use and item not in hero.weapons],
        "at_hand": [
            item for item in bag.loose(hero) if _often_wanted(item) and item not in hero.catalysts
        ],
        "rescues": [each for each in rescues(view, hero) if not _has_a_card(view, each["patient"])],
        "rations": days.rations_for(view.table, hero),
        "powers": powers(hero),
        "spells": spells.of(view, hero),
        "turn": view.turn_of(hero),
        "untroubled": not (hero.conditions or hero.afflictions or _troubled_by_the_house(hero)),
        "uses": [counter for counter in Use if counter in hero.used],
        "in_fight": bool(view.turn_of(hero)),
    }

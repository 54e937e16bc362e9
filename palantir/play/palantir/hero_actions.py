"""What a hero could do now, as the buttons of a sheet, a card or a dialog show it."""

from math import inf
from typing import Any

from palantir.play.palantir.viewpoint import Viewpoint
from palantir.rules.palantir import attacks as attacking
from palantir.rules.palantir import circumstances, first_aid, sorcery, talents
from palantir.rules.palantir.effects import Power
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.items import Item
from palantir.rules.palantir.terms import Attribute, Purpose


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


def spells(view: Viewpoint, hero: Hero) -> list[dict[str, Any]]:
    return [
        {
            "item": item,
            "spell": item.spell,
            "ready": not (item.empty or item.broken),
            "odds": view.shown(
                circumstances.check_for(
                    view.table, hero, Attribute.MIND, how=sorcery.for_spell(item.spell, view.how)
                )
            ),
        }
        for item in hero.catalysts
        if item.spell
    ]


def at_will(hero: Hero) -> list[Power]:
    """What the hero could use now, for no action point. Reminders stay on the sheet."""
    return [p for p in hero.powers if p.effects and talents.called_for(p) and hero.can_use(p)]


def rescues_by(view: Viewpoint, hero: Hero) -> list[dict[str, Any]]:
    """Whoever has the fewest rounds left comes first."""
    patients = sorted(view.table.companions(hero), key=lambda patient: patient.countdown or inf)
    return list(filter(None, (_rescue(view, hero, patient) for patient in patients)))


def rescues_of(view: Viewpoint, patient: Hero) -> list[dict[str, Any]]:
    """By this seat's heroes."""
    helpers = filter(view.controls, view.table.companions(patient))
    return list(filter(None, (_rescue(view, hero, patient) for hero in helpers)))


def _rescue(view: Viewpoint, hero: Hero, patient: Hero) -> dict[str, Any] | None:
    """Stabilising takes no roll. First aid is offered with the better of its attributes."""
    if hero.able and patient.countdown:
        return {"hero": hero, "patient": patient}
    if hero.able and first_aid.can_tend(hero, patient):
        ways = [view.odds(hero, attribute) for attribute in first_aid.ATTRIBUTES]
        return {"hero": hero, "patient": patient, "odds": max(ways, key=lambda w: w.check.chance)}
    return None

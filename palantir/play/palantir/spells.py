"""The spells that a hero can cast, as buttons show them."""

from typing import Any

from palantir.play.palantir.viewpoint import Viewpoint
from palantir.rules.palantir import circumstances, sorcery
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.terms import Attribute


def of(view: Viewpoint, hero: Hero) -> list[dict[str, Any]]:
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

"""What can be ticked before a test."""

from typing import Any

from palantir.play.cards import Card
from palantir.play.piogre.viewpoint import Viewpoint
from palantir.rules.piogre import targets
from palantir.rules.piogre.characters import Hero
from palantir.rules.piogre.editions import Module
from palantir.rules.piogre.traits import Kind


def form(view: Viewpoint, on_screen: Hero | None, cards: list[Card]) -> dict[str, Any] | None:
    """A screen has one form of circumstances: in the first card that rolls, or on the sheet."""
    rolling = [card for card in cards if getattr(card, "rolls", False)]
    card = next((card for card in rolling if on_screen in (None, card.who)), None)
    who = card.who if card else on_screen
    if who is None or not (who.can_test and targets.in_sight(who)):
        return None
    return {
        "who": who,
        "card": card and card.id,
        "knowledge": who.all_of(Kind.KNOWLEDGE),
        "has": {trait.kind: True for trait in who.in_force},
        "others": [{"id": each.id, "name": each.name} for each in targets.others(view.table, who)],
        "can_focus": Module.FOCUS in view.rules and view.table.fighting(who),
    }

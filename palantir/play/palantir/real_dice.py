"""The card that asks for real dice, with the roll that they are for or that led to them."""

import random
from collections.abc import Sequence
from typing import Any

from pydantic_core import to_jsonable_python

from palantir.campaigns.ids import new_id
from palantir.campaigns.models import Seat, WantedDice
from palantir.campaigns.real_dice import FACES
from palantir.play.cards import Card, dice_cards
from palantir.play.palantir.viewpoint import Viewpoint
from palantir.rules.dice import Die, Face, KnownDice, RandomDice
from palantir.rules.names import Name
from palantir.rules.palantir import service
from palantir.rules.palantir.prompts import HeldRoll
from palantir.rules.palantir.rolls import BRAVERY, FATE
from palantir.rules.refusal import Refusal
from palantir.rules.step import Audience, Command
from palantir.wording.palantir import WORDING


class Rehearsal(KnownDice):
    """Plays the known faces, then made-up ones, and counts the attribute rolls that were real."""

    def __init__(self, known: Sequence[Face]) -> None:
        super().__init__(known, RandomDice(random.Random(0)))
        self.rolls_made = 0

    def roll(self, dice: Sequence[Die], who: Name) -> list[int]:
        if self.unused and _begins_a_roll(dice):
            self.rolls_made += 1
        return super().roll(dice, who)


def cards(view: Viewpoint, seat: Seat) -> list[Card]:
    found = dice_cards(seat)
    for card in found:
        card.template, card.about = "palantir/cards/real_dice.html", _about(view, card.asked)
    return found


def asked_for(dice: list[Card], card: Card) -> bool:
    """Whether this seat's dice answer that card, which can step aside until they are in."""
    commands = [each.asked.command["args"] for each in dice if each.wanted]
    return any(card.id == args.get("prompt", args.get("turn") and "turn") for args in commands)


def _begins_a_roll(dice: Sequence[Die]) -> bool:
    """Forcing fate begins with a bravery die."""
    return any(die in (FATE, BRAVERY) for die in dice)


def _about(view: Viewpoint, asked: WantedDice) -> dict[str, Any] | None:
    """Nothing is in the journal yet, so the command is rehearsed to hear what it will tell."""
    dice = Rehearsal(FACES.validate_python(asked.known))
    try:
        outcome = service.step(view.table, asked.seat.actor, Command(**asked.command), dice, new_id)
    except Refusal:  # the dice tray's, for one: these rules do not know it
        return None
    rolls = [event for event in outcome.events if "roll" in event.data]
    made = not _begins_a_roll([Die(**die) for die in asked.wanted])
    at = dice.rolls_made - made
    if not 0 <= at < len(rolls) or (rolls[at].audience is Audience.GM and not view.is_gm):
        return _held_roll(view, asked)
    event = rolls[at]
    return {
        "text": WORDING.event(event.kind, to_jsonable_python(event.data)),
        "check": event.data["roll"].check,
        "roll": event.data["roll"] if made else None,
    }


def _held_roll(view: Viewpoint, asked: WantedDice) -> dict[str, Any] | None:
    """A critical hit waits for a choice before its damage is rolled."""
    held = view.table.prompts.get(str(asked.command["args"].get("prompt")))
    if not isinstance(held, HeldRoll):
        return None
    return {"text": view.table.heroes[held.hero].name, "roll": held.roll}

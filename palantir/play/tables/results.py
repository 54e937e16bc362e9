"""What the GM's latest rolls on tables gave. The journal is their only record."""

from collections.abc import Iterable
from typing import Any

from django.http import HttpResponse

from palantir.campaigns import journal
from palantir.campaigns.screens import Sitting
from palantir.play import entries, showing
from palantir.play.cards import dice_cards
from palantir.play.entries import Told
from palantir.rules.names import alike
from palantir.rules.tables.people import Person

# A result that this many rolls have followed belongs to another scene.
ROLLS_BACK = 40
KINDS = ("table_rolled", "person_improvised", "oracle_consulted", "encounter_reaction")


def latest(sitting: Sitting) -> dict[str, Told]:
    """By the kind of its last event, the latest roll of each kind. The newest comes first."""
    rolls = journal.visible_to(sitting.campaign, sitting.seat).filter(rolled=True, undone_by=None)
    found = {}
    for entry in rolls.defer("replay", "touched", "refers")[:ROLLS_BACK]:
        if (kind := entry.events[-1]["kind"]) in KINDS and kind not in found:
            found[kind] = next(entries.read(sitting, [entry]))
    return found


def is_kept(rolled: Told | None, people: Iterable[Person]) -> bool:
    drawn = rolled.lines[0].data if rolled else {}
    return "look" in drawn and any(
        alike(drawn["drawn"], each.name) and alike(drawn["look"], each.look) for each in people
    )


def show(sitting: Sitting, tab: str, template: str, context: dict[str, Any]) -> HttpResponse:
    """A live screen that is the same in every game."""
    cards = dice_cards(sitting.seat) if sitting.seat else []
    recent = entries.recent(sitting)
    return showing.show(
        sitting, tab, context, cards=cards, recent=recent, dialog=None, template=template
    )

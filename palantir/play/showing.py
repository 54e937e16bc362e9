"""What every live screen holds, whatever its game."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpResponse

from palantir.campaigns.counters import aid as counters
from palantir.campaigns.dialogs import Context, shared_dialog, subject_of
from palantir.campaigns.memory import handouts
from palantir.campaigns.screens import Sitting
from palantir.play.cards import Card
from palantir.play.entries import Told

WITH_COUNTERS = ("party", "fight", "table")


def show(
    sitting: Sitting,
    name: str,
    context: dict[str, Any],
    *,
    cards: Sequence[Card],
    recent: Sequence[Told],
    dialog: Context | None,
    template: str = "",
) -> HttpResponse:
    """Renders `template`, or else the game's of this name. Either extends `play/screen.html`."""
    if first := next((card for card in cards if card.wanted), None):
        first.highlighted = True
    seat, campaign = sitting.seat, sitting.campaign
    shared = {
        "tab": name,
        "is_gm": bool(seat and seat.is_gm),
        "cards": cards,
        "journal": recent,
        "next_undo": next((told.ref for told in recent if told.undoable), None),
        "counters": counters.seen_from(seat, campaign) if name in WITH_COUNTERS else (),
        "handouts": handouts.on_screen(seat, campaign),
        "dialog": dialog or shared_dialog.opened(sitting, sitting, subject_of(sitting)),
    }
    return sitting.render(template or f"{campaign.game}/{name}.html", shared | context)

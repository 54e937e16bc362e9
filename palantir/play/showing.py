"""What every live screen holds, whatever its game."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpResponse

from palantir.campaigns.dialogs import Context, shared_dialog, subject_of
from palantir.campaigns.screens import Sitting
from palantir.play.cards import Card
from palantir.play.entries import Told


def show(
    sitting: Sitting,
    name: str,
    context: dict[str, Any],
    *,
    cards: Sequence[Card],
    recent: Sequence[Told],
    dialog: Context | None,
) -> HttpResponse:
    """Renders the game's template of this name, which extends `play/screen.html`."""
    if first := next((card for card in cards if card.wanted), None):
        first.highlighted = True
    shared = {
        "tab": name,
        "is_gm": bool(sitting.seat and sitting.seat.is_gm),
        "cards": cards,
        "journal": recent,
        "next_undo": next((told.ref for told in recent if told.undoable), None),
        "dialog": dialog or shared_dialog.opened(sitting, sitting, subject_of(sitting)),
    }
    return sitting.show(f"{sitting.campaign.game}/{name}.html", shared | context)

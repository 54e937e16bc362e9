"""The dice tray on the table. It keeps nothing but its lines in the journal."""

from functools import partial

from palantir.campaigns.dialogs import Context, shared_dialog
from palantir.campaigns.games import Aid
from palantir.campaigns.screens import Sitting
from palantir.rules import aid, usage
from palantir.rules.tray import command
from palantir.wording.aids import TRAY

AID: Aid[dict[str, str]] = Aid(
    commands=command.registered,
    load=lambda campaign: dict(campaign.seats.values_list("id", "name")),
    tables=(),
    step=partial(aid.step, command),
    public=lambda _: None,
    wording=TRAY,
)


@shared_dialog
def tray(sitting: Sitting, subject: str) -> Context:
    return {
        "dice": ["d4", "d6", "2d6", "d8", "d10", "d12", "d20", "d100"],
        "usage_dice": sorted(usage.SIZES),
        "chances": range(1, 6),
        "kinds": TRAY.events,
    }

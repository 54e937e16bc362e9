"""The dialogs of Palantír's screens: a function here and a template of the same name for each."""

from palantir.campaigns.dialogs import subject_of
from palantir.campaigns.ids import new_id
from palantir.play.palantir.dialogs import fight, gm, hero, house, items  # noqa: F401 - they register
from palantir.play.palantir.dialogs.registry import Context, dialog
from palantir.play.palantir.viewpoint import Viewpoint
from palantir.rules import usage
from palantir.rules.dice import RealDice
from palantir.rules.palantir.play import Play
from palantir.rules.palantir.terms import Attribute, DamageType

LISTS = {
    "attributes": list(Attribute),
    "damage_types": list(DamageType),
    "usage_dice": sorted(usage.SIZES),
}


def opened(view: Viewpoint) -> Context | None:
    """The rules' own look-ups decide who may open what, on a step that is never played."""
    if view.seat is None:
        return None
    play = Play(view.table, view.seat.actor, RealDice(), new_id)
    found = dialog.opened(view.sitting, view, play, subject_of(view.sitting))
    return found and LISTS | found

"""The dialogs of Palantír's screens: a function here and a template of the same name for each."""

from palantir.campaigns.ids import new_id
from palantir.play.palantir.dialogs import fight, gm, hero, items  # noqa: F401 - they register
from palantir.play.palantir.dialogs.registry import DIALOGS, Context
from palantir.play.palantir.viewpoint import Viewpoint
from palantir.rules.dice import RealDice
from palantir.rules.palantir import usage
from palantir.rules.palantir.play import Play
from palantir.rules.palantir.terms import Attribute, DamageType
from palantir.rules.refusal import Refusal

LISTS = {
    "attributes": list(Attribute),
    "damage_types": list(DamageType),
    "usage_dice": sorted(usage.SIZES),
}


def opened(view: Viewpoint) -> Context | None:
    """The rules' own look-ups decide who may open what, on a step that is never played."""
    key = view.sitting.query.get("open", "")
    name, _, subject = key.partition(":")
    if name not in DIALOGS or view.seat is None:
        return None
    play = Play(view.table, view.seat.actor, RealDice(), new_id)
    try:
        context = DIALOGS[name](view, play, subject)
    except Refusal:
        return {"key": key}
    return {"key": key, "template": f"palantir/dialogs/{name}.html", **LISTS, **context}

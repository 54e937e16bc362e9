"""PIOGRE's fights, as the builder and the initiative sheet see them."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from combat.games import Fights
from palantir.rules.piogre.editions import Module
from palantir.rules.piogre.sheet import Sheet


def _health(who: Sheet) -> str:
    return f"{who.endurance} / {who.max_endurance}" if Module.ENDURANCE in who.rules else ""


def _numbers(who: Sheet) -> str:
    body, mind = who.action_points
    said = {
        Module.SEQUENCES: gettext("AP {body} body, {mind} mind").format(body=body, mind=mind),
        Module.DEFENCES: gettext("defences {body} / {mind}").format(
            body=who.body_defence, mind=who.mind_defence
        ),
    }
    return " · ".join(text for module, text in said.items() if module in who.rules)


FIGHTS = Fights(
    health=_health,
    numbers=_numbers,
    still_fights=lambda foe: foe.able,
    turn_order=_(
        "Tick a box as each one acts. In a sequence, the highest roll of perception goes first."
    ),
)

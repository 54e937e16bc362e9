"""Palantír's fights, as the builder and the initiative sheet see them."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from combat.games import Fights
from combat.loot import LootForm
from palantir.rules.palantir.foe import Foe
from palantir.rules.palantir.hero import Hero


def _numbers(who: Hero | Foe) -> str:
    points = who.action_points
    if isinstance(who, Hero):
        return gettext("{points} AP · armour {armour}").format(points=points, armour=who.armour)
    return gettext("{points} × {damage} damage · wounds {wounds}/{most}").format(
        points=points, damage=who.creature.damage, wounds=who.wounds, most=who.creature.level
    )


FIGHTS = Fights(
    health=lambda who: f"{who.endurance} / {who.max_endurance}",
    numbers=_numbers,
    still_fights=lambda foe: foe.within_reach,
    turn_order=_(
        "Tick a box as each one acts. They then name who goes next, "
        "among those with no tick in that round."
    ),
    marks={"leader": _("With a leader")},
    options=LootForm,
    other_starts={"surprise": _("Roll for surprise")},
    forecast="combat/palantir/forecast_card.html",
)

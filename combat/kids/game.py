"""The fights of 2d6 Adventures, as the builder and the initiative sheet see them."""

from django.utils.translation import gettext_lazy as _

from combat.games import Fights
from combat.loot import LootForm
from palantir.rules.kids.table import Fighter
from palantir.wording.kids.terms import term


def _numbers(who: Fighter) -> str:
    numbers = {str(arm.skill): who.value(arm.skill) for arm in who.arms} | {"armour": who.armour}
    return " · ".join(f"{term(code)} {n}" for code, n in numbers.items() if n is not None)


FIGHTS = Fights(
    health=lambda who: f"{who.hit_points} / {who.max_hit_points}",
    numbers=_numbers,
    still_fights=lambda foe: not foe.out,
    turn_order=_("A hero goes first. Each does one thing, then picks who goes next."),
    options=LootForm,
)

"""A sample campaign: four heroes, and wolves at the ford."""

from django.utils.translation import gettext as _

from characters.creation.services import roll_hero
from combat import encounters
from palantir.campaigns.ids import new_id
from palantir.campaigns.models import Seat

HEROES = 4


def fill(seat: Seat) -> None:
    for _hero in range(HEROES):
        roll_hero(seat=seat, key=new_id(), claimed=False)
    encounters.prepare(
        seat=seat,
        name=_("Wolves at the ford"),
        creatures={"wolf": 3},
        notes=_(
            "Dusk, cold water up to the knees, and eyes among the reeds. "
            "A pedlar’s pack lies torn open on the far bank."
        ),
        loot_coins=40,
    )

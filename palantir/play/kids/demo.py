"""A sample campaign: three heroes, and goblins in the granary."""

from django.utils.translation import gettext as _

from characters.creation.services import roll_hero
from combat import encounters
from palantir.campaigns.ids import new_id
from palantir.campaigns.models import Seat

HEROES = 3


def fill(seat: Seat) -> None:
    for _hero in range(HEROES):
        roll_hero(seat=seat, key=new_id(), claimed=False)
    encounters.prepare(
        seat=seat,
        name=_("Thieves in the granary"),
        creatures={"goblin": 2, "scarab": 1},
        notes=_(
            "Something giggles behind the sacks of barley. Two goblins have saddled a giant "
            "scarab, and are loading it with the village’s honey cakes."
        ),
        loot_coins=12,
        loot=[_("Honey cake")],
    )

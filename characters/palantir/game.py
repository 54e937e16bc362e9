"""Palantír's heroes, as the shared parts see them."""

from functools import partial

from characters.games import Heroes, Making, Printing
from characters.models import PalantirItem, PalantirLongAction
from characters.palantir import making
from characters.palantir.filing import FILING
from characters.palantir.printing import Paper
from characters.palantir.telling import TELLING
from palantir.campaigns.acts import perform
from palantir.campaigns.ids import new_id
from palantir.campaigns.models import Seat
from palantir.rules.palantir import journeys
from palantir.rules.palantir.creation.draft import Draft
from palantir.rules.palantir.hero import TOP_LEVEL, Hero


def carry(hero_id: str, origin: Seat, destination: Seat) -> None:
    """A hero made alone also takes the stash and the long actions, since their table closes."""
    if origin.campaign.is_solo and origin.campaign.characters.count() == 1:
        perform(seat=origin, key=new_id(), order=partial(journeys.pack_up, hero_id=hero_id))
        works = PalantirLongAction.objects.filter(campaign_id=origin.campaign_id)
        works.update(campaign_id=destination.campaign_id)
    PalantirItem.objects.filter(character_id=hero_id).update(campaign_id=destination.campaign_id)


HEROES = Heroes[Hero](
    making=Making(
        roll=making.roll,
        top_level=TOP_LEVEL,
        draft=Draft,
        step=making.step,
        next_step=making.next_step,
        from_paper=making.from_paper,
    ),
    journeys=journeys,
    filing=FILING,
    printing=Printing(template="characters/palantir/print/sides.html", lay_out=Paper),
    telling=TELLING,
    level_lookup="palantir_sheet__level",
    carry=carry,
)

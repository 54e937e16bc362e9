"""PIOGRE's heroes, as the shared parts see them."""

from django.utils.translation import gettext_lazy as _

from characters.games import Heroes, Line, Making, Printing, Telling
from characters.piogre import making
from characters.piogre.filing import FILING
from palantir.rules.piogre import journeys
from palantir.rules.piogre.characters import TOP_LEVEL
from palantir.rules.piogre.creation import Draft
from palantir.rules.piogre.editions import Rules

STORY = {
    "looks": Line(_("Looks")),
    "past": Line(_("Past")),
    "goal": Line(_("Goal")),
}

HEROES = Heroes(
    making=Making(
        roll=making.roll,
        top_level=TOP_LEVEL,
        draft=Draft,
        step=making.step,
        next_step=making.next_step,
    ),
    journeys=journeys,
    filing=FILING,
    printing=Printing(
        template="characters/piogre/print.html",
        # A blank sheet has room for every module.
        lay_out=lambda hero, *_: {"rules": hero.rules if hero else Rules()},
    ),
    telling=Telling(chapters=[(_("Who they are"), STORY)]),
    level_lookup="piogre_sheet__level",
)

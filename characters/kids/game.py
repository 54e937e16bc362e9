"""The heroes of 2d6 Adventures, as the shared parts see them."""

from django.utils.translation import gettext_lazy as _

from characters.games import Heroes, Line, Making, Printing, Telling
from characters.kids import layout, making
from characters.kids.filing import FILING
from palantir.rules.kids import journeys
from palantir.rules.kids.creation.draft import Draft
from palantir.rules.kids.hero import TOP_LEVEL, Hero

ABOUT_ME = {
    "looks": Line(_("What I look like")),
    "loves": Line(_("What I love"), brief=True),
    "fears": Line(_("What scares me"), brief=True),
}

HEROES: Heroes[Hero] = Heroes(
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
    printing=Printing(template="characters/kids/print.html", lay_out=layout.paper),
    telling=Telling(chapters=[(_("About me"), ABOUT_ME)]),
    level_lookup="kids_sheet__level",
)

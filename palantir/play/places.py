"""The GM's pages beyond the live screens: a few in the tabs, and all of them under "More"."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from django.urls import NoReverseMatch, reverse
from django.utils.translation import gettext_lazy as _

from palantir.campaigns.models import Campaign

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Place:
    route: str
    icon: str
    label: "StrOrPromise"
    purpose: "StrOrPromise" = ""
    roomy: bool = False  # in the tabs only where there is room
    url: str = ""


ENCOUNTERS = Place("encounters", "map", _("Encounters"), _("Prepare fights, and start them."))
BESTIARY = Place("bestiary", "skull", _("Bestiary"), _("The game’s creatures, and your own."))
IMPROVISE = Place("improvise", "lightbulb", _("Improvise"), _("A face, an omen, a chance meeting."))
TABLES = Place("tables", "list-ordered", _("Random tables"), _("Roll, write and import them."))
NOTES = Place("notes", "notebook-pen", _("Notes"), _("Notes, pictures, recaps and session zero."))
OPTIONS = Place("{game}:options", "sliders-horizontal", _("House rules"), _("Make the game yours."))
SEATS = Place("seats", "user-plus", _("Invite"), _("The invitation, seats and the table screen."))
KEEP = Place(  # icon: archive
    "keep_campaign", "archive", _("Export or delete"), _("The whole campaign, in one file.")
)
MORE = Place("more", "ellipsis", _("More"))


def _located(campaign: Campaign, *places: Place) -> list[Place]:
    found = []
    for place in places:
        try:
            url = reverse(place.route.format(game=campaign.game), args=[campaign.id])
        except NoReverseMatch:  # a game may have no options
            continue
        found.append(replace(place, url=url))
    return found


def in_the_tabs(campaign: Campaign, *, beside_a_hero: bool) -> list[Place]:
    if campaign.is_solo:
        return _located(campaign, MORE)
    roomy = [replace(place, roomy=True) for place in (BESTIARY, TABLES, SEATS)]
    return _located(campaign, *(() if beside_a_hero else (ENCOUNTERS, IMPROVISE, *roomy)), MORE)


def every(campaign: Campaign) -> list[Place]:
    if campaign.is_solo:
        return _located(campaign, NOTES, OPTIONS, IMPROVISE, TABLES)
    return _located(campaign, SEATS, ENCOUNTERS, BESTIARY, IMPROVISE, TABLES, NOTES, OPTIONS, KEEP)

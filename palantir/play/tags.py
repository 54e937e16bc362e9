"""Template tags for the pieces of a screen that every game has."""

from typing import Any

from django import template
from django.db.models import Q, QuerySet
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from characters.models import Character
from palantir.campaigns.games import game_of
from palantir.campaigns.models import Seat
from palantir.campaigns.tags import tap
from palantir.compiled import compiled
from palantir.play import places

register = template.Library()


@compiled
def _played_by(campaign_id: str, seat_id: str) -> QuerySet[Character]:
    heroes = Character.objects.filter(Q(seat=seat_id) | Q(borrower=seat_id), campaign=campaign_id)
    return heroes.filter(status__in=("active", "away")).order_by("status", "position")


@register.inclusion_tag("play/tabs.html")
def tabs(seat: Seat, current: str, hero: Any = None) -> dict[str, Any]:
    """The hero's tabs are those of the one on screen, or else of the seat's first."""
    if not hero and (seat.campaign.is_solo or not seat.is_gm):
        hero = _played_by.first(seat.campaign_id, seat.id)
    more = places.in_the_tabs(seat.campaign, beside_a_hero=bool(hero)) if seat.is_gm else []
    shared = {"seat": seat, "campaign": seat.campaign, "current": current}
    return shared | {"hero": hero and {"id": hero.id}, "places": more}


@register.simple_tag(takes_context=True)
def number(
    context: template.Context,
    shown: int,
    value: str,
    command: str,
    *,
    of: str = "",
    editable: bool = True,
    **args: object,
) -> SafeString:
    """A number that changes where it stands: tap it, and type `-7`, `+3` or `12`."""
    if not editable:
        return format_html('<span class="figure">{}</span>', shown)
    label = game_of(context["campaign"]).says.terms[value]
    return format_html(
        '<form class="number" {}><input name="change" value="{}" aria-label="{}" '
        'autocomplete="off" enterkeyhint="done"></form>',
        tap(command, value=value, **args),
        shown,
        f"{label}, {of}" if of else label,
    )


@register.simple_tag
def die(sides: int, face: int, *, role: str = "", dropped: bool = False) -> SafeString:
    """A d6 shows its pips, which the stylesheet draws."""
    return format_html(
        '<span class="die {}" data-sides="{}" data-face="{}" role="img" aria-label="{}">{}</span>',
        "dropped" if dropped else role,
        sides,
        face,
        (
            gettext("{face} on a d{sides}, not kept")
            if dropped
            else gettext("{face} on a d{sides}")
        ).format(face=face, sides=sides),
        "" if sides == 6 else face,
    )

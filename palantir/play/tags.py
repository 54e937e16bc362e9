"""Template tags for the frame around a campaign's pages."""

from typing import Any

from django import template
from django.db.models import Q

from palantir.campaigns.models import Seat

register = template.Library()


@register.inclusion_tag("play/tabs.html")
def tabs(seat: Seat, current: str, hero: Any = None) -> dict[str, Any]:
    """The hero's tabs are those of the one on screen, or else of the seat's first."""
    if not hero and (seat.campaign.is_solo or not seat.is_gm):
        mine = seat.campaign.characters.filter(Q(seat=seat) | Q(borrower=seat))
        hero = mine.filter(status__in=("active", "away")).order_by("status", "position").first()
    return {"seat": seat, "campaign": seat.campaign, "current": current, "hero": hero}

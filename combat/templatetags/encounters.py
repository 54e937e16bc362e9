from django import template

from combat import encounters
from combat.games import FIGHTS
from combat.models import Encounter
from combat.plans import Plan
from palantir.campaigns.models import Seat

register = template.Library()


@register.simple_tag
def prepared_for(seat: Seat) -> list[tuple[Encounter, Plan]]:
    return [(each, Plan.of(each)) for each in encounters.prepared_at(seat.campaign)]


@register.simple_tag
def other_starts(seat: Seat) -> list[tuple[str, object]]:
    return list(FIGHTS[seat.campaign.game].other_starts.items())

from django import template

from combat import encounters
from combat.models import Encounter
from combat.plans import Plan
from palantir.campaigns.models import Seat

register = template.Library()


@register.simple_tag
def prepared_for(seat: Seat) -> list[tuple[Encounter, Plan]]:
    return [(each, Plan.of(each)) for each in encounters.prepared_at(seat.campaign_id)]

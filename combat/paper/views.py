from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from palantir.campaigns import screens
from palantir.campaigns.access import gm_seat_at
from palantir.rules.palantir.table import Phase, Table

ROUNDS = 8
ROWS = 18  # fill one side of A5


@never_cache
@require_safe
def initiative_sheet(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """Hidden creatures are left off, since paper lies where players can see it."""
    seat = gm_seat_at(request, campaign_id)
    table: Table = screens.state_of(seat.campaign)
    current = table.fight if table.fight and table.fight.phase is not Phase.OVER else None
    fight = None if "blank" in request.GET else current
    heroes = [table.heroes[hero_id] for hero_id in fight.heroes] if fight else []
    foes = [foe for foe in fight.foes.values() if foe.within_reach] if fight else []
    first = fight.tracker.round if fight else 1
    context = {
        "campaign": seat.campaign,
        "can_be_filled": current is not None,
        "fight": fight,
        "heroes": heroes,
        "foes": foes,
        "spare_rows": range(ROWS - len(heroes) - len(foes)),
        "rounds": range(first, first + ROUNDS),
        "leaf": "a5",
    }
    return render(request, "combat/initiative_sheet.html", context)

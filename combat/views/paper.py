"""The initiative sheet that a GM prints."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from combat.games import FIGHTS, unfinished_fight
from palantir.campaigns import screens
from palantir.campaigns.access import gm_seat_at

ROUNDS = 8
ROWS = 18  # fill one side of A5


@never_cache
@require_safe
def initiative_sheet(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """Hidden creatures are left off, since paper lies where players can see it."""
    seat = gm_seat_at(request, campaign_id)
    table, game = screens.state_of(seat.campaign), FIGHTS[seat.campaign.game]
    current = unfinished_fight(table)
    fight = None if "blank" in request.GET else current
    heroes = [table.heroes[hero_id] for hero_id in fight.heroes] if fight else []
    foes = fight.foes.values() if fight else []
    listed = heroes + [foe for foe in foes if not foe.hidden and game.still_fights(foe)]
    first = fight.tracker.round if fight else 1
    context = {
        "campaign": seat.campaign,
        "can_be_filled": current is not None,
        "fight": fight,
        "rows": [(who.name, game.numbers(who), game.health(who)) for who in listed],
        "spare_rows": range(ROWS - len(listed)),
        "turn_order": game.turn_order,
        "rounds": range(first, first + ROUNDS),
        "leaf": "a5",
    }
    return render(request, "combat/initiative_sheet.html", context)

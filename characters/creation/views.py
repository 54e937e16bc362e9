from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from characters.creation import services
from palantir.campaigns import taps
from palantir.campaigns.access import seat_at


@require_POST
def roll(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    key = taps.key_in(request.POST)
    return redirect(services.roll_hero(seat=seat, key=key, claimed=not seat.is_gm))

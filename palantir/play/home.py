"""The landing page, the sample campaign that it offers, and a GM's list of pages."""

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from characters.models import Character
from palantir.accounts.gate import may_begin
from palantir.accounts.guests import ensure_user
from palantir.campaigns import seating, taps
from palantir.campaigns.access import gm_seat_at
from palantir.campaigns.games import game_of
from palantir.campaigns.models import Campaign, Seat
from palantir.play import places
from palantir.play.games import KEYS, PLAYABLE
from palantir.play.keeping import deleted


@require_safe
def landing(request: HttpRequest) -> HttpResponse:
    """The pitch is for a first visit. After that, the page leads to what the visitor has."""
    user_id = request.user.pk or 0
    seats = Seat.in_use().filter(user_id=user_id)
    tables = seats.exclude(campaign__kind=Campaign.Kind.SOLO).select_related("campaign").reverse()
    theirs = {
        "seats": [(seat, game_of(seat.campaign)) for seat in tables],
        "heroes": Character.objects.filter(seat__in=seats).select_related("campaign").reverse(),
        "anything_deleted": bool(deleted.of(user_id)),
    }
    offered = {
        "demos_open": settings.DEMOS_OPEN,
        "may_begin": may_begin(request),
        "games": [PLAYABLE[key].game for key in KEYS],
    }
    template = "play/home.html" if any(theirs.values()) else "play/landing.html"
    return render(request, template, theirs | offered)


@require_safe
def more(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    context = {"seat": seat, "tab": "more", "places": places.every(seat.campaign)}
    return render(request, "play/more.html", context)


@require_POST
@transaction.atomic
def demo(request: HttpRequest) -> HttpResponse:
    game, key = request.POST.get("game") or KEYS[0], request.POST.get("key", "")
    if game not in KEYS:
        message = _("There is no such game here. Choose among: {games}.")
        return HttpResponseBadRequest(message.format(games=", ".join(KEYS)), "text/plain")
    seat = seating.open_campaign(
        user=ensure_user(request),
        name=str(PLAYABLE[game].demo_name),
        gm_name=_("GM"),
        kind=Campaign.Kind.DEMO,
        game=game,
        key=f"{game}-{key}" if taps.KEY.fullmatch(key) else "",
    )
    if not seat.campaign.characters.exists():
        PLAYABLE[seat.campaign.game].fill_demo(seat)
    return redirect("fight", seat.campaign_id)

"""The encounters that are kept for later."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from combat import encounters
from combat.games import FIGHTS
from palantir.campaigns import taps
from palantir.campaigns.access import gm_seat_at
from palantir.campaigns.problems import said
from palantir.rules.refusal import Refusal


@never_cache
@require_safe
def listing(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    return render(request, "combat/encounters.html", {"seat": seat, "tab": "encounters"})


@require_POST
def start(request: HttpRequest, campaign_id: str, encounter_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    way = request.POST.get("do", "")
    try:
        encounters.start(
            seat=seat,
            key=taps.key_in(request.POST),
            encounter=encounters.find(seat.campaign, encounter_id),
            way=way if way in FIGHTS[seat.campaign.game].other_starts else "",
        )
    except Refusal as refusal:
        if refusal.field == "heroes":
            messages.error(request, gettext("A fight needs at least one hero who is here."))
        else:
            messages.error(request, said(refusal, seat.campaign.game))
        return redirect("encounters", campaign_id)
    return redirect("fight", campaign_id)


@require_POST
def copy(request: HttpRequest, campaign_id: str, encounter_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    try:
        original = encounters.find(seat.campaign, encounter_id)
        made = encounters.copy(seat=seat, encounter=original, key=taps.key_in(request.POST))
    except Refusal as refusal:
        messages.error(request, said(refusal, seat.campaign.game))
        return redirect("encounters", campaign_id)
    messages.success(request, gettext("This is the copy."))
    return redirect("encounter", campaign_id, made.id)


@require_POST
def delete(request: HttpRequest, campaign_id: str, encounter_id: str) -> HttpResponse:
    encounters.delete(seat=gm_seat_at(request, campaign_id), encounter_id=encounter_id)
    messages.success(request, gettext("The encounter is deleted."))
    return redirect("encounters", campaign_id)

"""Ways to a seat: a new campaign, an invitation, a request, a recovery link."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from palantir.accounts.guests import ensure_user
from palantir.accounts.models import User
from palantir.campaigns import access, asking, moving, seating
from palantir.campaigns.forms import NewCampaignForm, OwnNameForm, RecoveryForm
from palantir.campaigns.games import GAMES
from palantir.campaigns.models import Campaign, Seat, SeatRequest
from palantir.campaigns.views.refusals import worded
from palantir.rules.refusal import Refusal
from palantir.web.requests import submitted


def _seated(request: HttpRequest, campaign_id: str) -> bool:
    return Seat.in_use().filter(campaign_id=campaign_id, user_id=request.user.pk or 0).exists()


def _usual_name(request: HttpRequest) -> str:
    if not isinstance(request.user, User):
        return ""
    latest = request.user.seats.filter(campaign__kind=Campaign.Kind.GROUP).last()
    return latest.name if latest else request.user.username or ""


@never_cache
def new_campaign(request: HttpRequest) -> HttpResponse:
    form = NewCampaignForm(submitted(request), initial={"gm_name": _usual_name(request)})
    if not form.is_valid():
        return render(request, "campaigns/new.html", {"form": form, "games": GAMES.values()})
    return redirect(seating.open_campaign(user=ensure_user(request), **form.cleaned_data).campaign)


@never_cache
def join(request: HttpRequest, token: str) -> HttpResponse:
    campaign = access.invited_to(token)
    if _seated(request, campaign.id):
        return redirect(campaign)
    form = OwnNameForm(submitted(request), initial={"name": _usual_name(request)})
    if form.is_valid():
        try:
            seating.join(invited_to=campaign, user=ensure_user(request), **form.cleaned_data)
        except Refusal as refusal:
            form.add_error(refusal.field, worded(refusal))
        else:
            return redirect(campaign)
    seats = Seat.with_heroes(campaign.id)
    context = {
        "campaign": campaign,
        "form": form,
        "gms": [seat.name for seat in seats if seat.is_gm],
        "players": [seat for seat in seats if not seat.is_gm],
    }
    return render(request, "campaigns/join.html", context)


@require_POST
@never_cache
def ask_for_seat(request: HttpRequest, token: str, seat_id: str) -> HttpResponse:
    campaign = access.invited_to(token)
    try:
        asking.ask(invited_to=campaign, user=ensure_user(request), seat_id=seat_id)
    except Refusal as refusal:
        messages.error(request, worded(refusal))
        return redirect("join", token)
    return redirect("await_seat", campaign.id)


@never_cache
def await_seat(request: HttpRequest, campaign_id: str) -> HttpResponse:
    # Read before the seat: an approval between the two reads then shows as an approval.
    mine = SeatRequest.objects.filter(seat__campaign_id=campaign_id, user_id=request.user.pk or 0)
    asked = mine.filter(seat__campaign__deleted_at=None).select_related("seat__campaign").first()
    if _seated(request, campaign_id):
        return redirect("campaign", campaign_id)
    if asked is None:
        raise Http404
    campaign = asked.seat.campaign
    if request.method == "POST":
        asking.withdraw(campaign=campaign, user=asked.user)
        return redirect("join", campaign.invitation_token)
    return render(request, "campaigns/await_seat.html", {"asked": asked, "campaign": campaign})


@never_cache
def paste_recovery(request: HttpRequest) -> HttpResponse:
    form = RecoveryForm(submitted(request))
    if not form.is_valid():
        return render(request, "campaigns/paste_recovery.html", {"form": form})
    return redirect("recover", form.cleaned_data["link"])


@never_cache
def recover(request: HttpRequest, token: str) -> HttpResponse:
    seat = access.recoverable_seat(token)
    if request.method != "POST":
        return render(request, "campaigns/recover.html", {"seat": seat})
    moving.recover(seat=seat, user=ensure_user(request))
    return redirect(seat.campaign)

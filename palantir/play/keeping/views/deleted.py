"""The "Recently deleted" page, and its two buttons."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from characters.keeping import recovering
from palantir.campaigns import deleting
from palantir.campaigns.access import seat_at
from palantir.campaigns.problems import said
from palantir.play.keeping import deleted
from palantir.rules.refusal import Refusal


@never_cache
@require_safe
def listing(request: HttpRequest) -> HttpResponse:
    return render(request, "keeping/deleted.html", {"things": deleted.of(request.user.pk or 0)})


@require_POST
def campaign(request: HttpRequest, campaign_id: str) -> HttpResponse:
    user_id = request.user.pk or 0
    if "erase" not in request.POST:
        return redirect(deleting.recover(user_id=user_id, campaign_id=campaign_id))
    deleting.erase(user_id=user_id, campaign_id=campaign_id)
    return redirect("deleted")


@require_POST
def hero(request: HttpRequest, campaign_id: str, deleted_id: str) -> HttpResponse:
    seat = seat_at(request, campaign_id)
    try:
        if "erase" not in request.POST:
            return redirect(recovering.recover(by=seat, deleted_id=deleted_id))
        recovering.erase(by=seat, deleted_id=deleted_id)
    except Refusal as refusal:
        messages.error(request, said(refusal, seat.campaign.game))
    return redirect("deleted")

"""The GM's "Invite and seats" page, and each seat's own page."""

from django.contrib import messages
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from palantir.campaigns import access, asking, links, seating
from palantir.campaigns.addresses import shared_link
from palantir.campaigns.forms import CampaignNameForm, OwnNameForm, SeatNameForm
from palantir.campaigns.models import Seat
from palantir.campaigns.tokens import digest
from palantir.campaigns.views.refusals import worded
from palantir.rules.refusal import Refusal
from palantir.web.requests import local_address, submitted


def _seat(request: HttpRequest, campaign_id: str, *, gm: bool = False) -> Seat:
    seat = (access.gm_seat_at if gm else access.seat_at)(request, campaign_id)
    if seat.campaign.is_solo:
        raise Http404
    return seat


@never_cache
def seats(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = _seat(request, campaign_id, gm=True)
    campaign = seat.campaign
    form = CampaignNameForm(submitted(request), initial={"name": campaign.name})
    if form.is_valid():
        seating.rename_campaign(by=seat, **form.cleaned_data)
        messages.success(request, _("The campaign has its new name."))
        return redirect("seats", campaign_id)
    context = {
        "seat": seat,
        "campaign": campaign,
        "form": form,
        "seats": Seat.with_heroes(campaign_id),
        "invitation": shared_link(request, "join", campaign.invitation_token),
        "table_link": shared_link(request, "table_screen", campaign.table_token),
    }
    if "X-Refresh" in request.headers:
        # Showing a message uses it up, and a refresh would take it from the page it was left for.
        context["messages"] = ()
    return render(request, "campaigns/seats.html", context | {"tab": "seats"})


@require_POST
def set_invitation(request: HttpRequest, campaign_id: str, active: bool) -> HttpResponse:
    links.set_invitation(by=_seat(request, campaign_id, gm=True), active=active)
    if active:
        messages.success(request, _("Here is a new invitation. Earlier links no longer work."))
    return redirect("seats", campaign_id)


@require_POST
def set_table_link(request: HttpRequest, campaign_id: str, active: bool) -> HttpResponse:
    links.set_table_link(by=_seat(request, campaign_id, gm=True), active=active)
    return HttpResponseRedirect(reverse("seats", args=[campaign_id], fragment="table-screen"))


@never_cache
def recovery_link(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = _seat(request, campaign_id, gm=True)
    # The token waits out a redirect: reloading a POST would kill the link that was just copied.
    slot = f"recovery:{seat.id}"
    if request.method == "POST":
        request.session[slot] = links.renew_recovery(seat=seat)
        return redirect("recovery_link", campaign_id)
    token = request.session.pop(slot, "")
    current = token if digest(token) == seat.recovery_digest else None
    context = {"seat": seat, "link": shared_link(request, "recover", current)}
    return render(request, "campaigns/recovery_link.html", context)


@require_POST
def answer_request(
    request: HttpRequest, campaign_id: str, request_id: str, approved: bool
) -> HttpResponse:
    seat = _seat(request, campaign_id, gm=True)
    try:
        asking.answer(by=seat, request_id=request_id, approved=approved)
    except Refusal as refusal:
        messages.warning(request, worded(refusal))
    # The buttons also arrive in fragments, which cannot tell what page they will land on.
    page = local_address(request, request.headers.get("Referer"))
    return HttpResponseRedirect(page or seat.campaign.get_absolute_url())


@never_cache
def my_seat(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = _seat(request, campaign_id)
    return _seat_page(request, seat, seat, OwnNameForm)


@never_cache
def other_seat(request: HttpRequest, campaign_id: str, seat_id: str) -> HttpResponse:
    seat = _seat(request, campaign_id, gm=True)
    subject = seat.campaign.seats.filter(id=seat_id).first()
    if subject is None:
        messages.warning(request, worded(Refusal("seat_gone")))
        return redirect("seats", campaign_id)
    return _seat_page(request, seat, subject, SeatNameForm)


def _seat_page(
    request: HttpRequest, seat: Seat, subject: Seat, form_class: type[Form]
) -> HttpResponse:
    back = reverse("seats" if seat.is_gm else "campaign", args=[seat.campaign_id])
    form = form_class(submitted(request), initial={"name": subject.name})
    if form.is_valid():
        try:
            seating.rename_seat(by=seat, seat_id=subject.id, **form.cleaned_data)
        except Refusal as refusal:
            form.add_error("name", worded(refusal))
        else:
            return HttpResponseRedirect(back)
    context = {"seat": seat, "subject": subject, "form": form, "back": back}
    return render(request, "campaigns/seat.html", context)


@require_POST
def set_gm(request: HttpRequest, campaign_id: str, seat_id: str, is_gm: bool) -> HttpResponse:
    seat = _seat(request, campaign_id, gm=True)
    try:
        seating.set_gm(by=seat, seat_id=seat_id, is_gm=is_gm)
    except Refusal as refusal:
        messages.error(request, worded(refusal))
        return redirect("seats", campaign_id)
    stepped_down = seat_id == seat.id and not is_gm
    return redirect("campaign" if stepped_down else "seats", campaign_id)


@require_POST
def remove_seat(request: HttpRequest, campaign_id: str, seat_id: str) -> HttpResponse:
    seat = _seat(request, campaign_id)
    try:
        seating.remove_seat(by=seat, seat_id=seat_id)
    except Refusal as refusal:
        messages.error(request, worded(refusal))
        return redirect("seats", campaign_id)
    if seat_id != seat.id:
        return redirect("seats", campaign_id)
    messages.success(request, _("You have left %(campaign)s.") % {"campaign": seat.campaign.name})
    return redirect("/")

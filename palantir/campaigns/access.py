"""Who may see a campaign. To everyone else it does not exist."""

from django.http import Http404, HttpRequest

from palantir.campaigns.models import Seat


def seat_at(request: HttpRequest, campaign_id: str) -> Seat:
    seats = Seat.objects.select_related("campaign")
    seat = seats.filter(campaign_id=campaign_id, user_id=request.user.pk or 0).first()
    if seat is None:
        raise Http404
    return seat


def gm_seat_at(request: HttpRequest, campaign_id: str) -> Seat:
    seat = seat_at(request, campaign_id)
    if not seat.is_gm:
        raise Http404
    return seat

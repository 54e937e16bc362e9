"""Who may see a campaign. To everyone else it does not exist."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404

from palantir.campaigns.models import Campaign, Seat
from palantir.campaigns.tokens import digest
from palantir.compiled import compiled


@compiled
def _seat(campaign_id: str, user_id: int) -> QuerySet[Seat]:
    seats = Seat.in_use().select_related("campaign", "user")
    return seats.filter(campaign_id=campaign_id, user_id=user_id)


def seat_at(request: HttpRequest, campaign_id: str) -> Seat:
    return _seat.or_404(_plain(campaign_id), request.user.pk or 0)


def gm_seat_at(request: HttpRequest, campaign_id: str) -> Seat:
    seat = seat_at(request, campaign_id)
    if not seat.is_gm:
        raise Http404
    return seat


def only_in(game: str, view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    @wraps(view)
    def of_that_game(request: HttpRequest, campaign_id: str, **rest: Any) -> HttpResponseBase:
        if seat_at(request, campaign_id).campaign.game != game:
            raise Http404
        return view(request, campaign_id=campaign_id, **rest)

    return of_that_game


def table_at(token: str) -> Campaign:
    """The campaign that a table screen's read-only link shows."""
    return get_object_or_404(Campaign.in_use().filter(table_token=_plain(token)))


def invited_to(token: str) -> Campaign:
    return get_object_or_404(Campaign.in_use().filter(invitation_token=_plain(token)))


def recoverable_seat(token: str) -> Seat:
    seats = Seat.in_use().select_related("campaign")
    return get_object_or_404(seats.filter(recovery_digest=digest(_plain(token)), is_gm=True))


def _plain(name: str) -> str:
    # An address can hold a NUL, which PostgreSQL refuses with an error.
    if "\0" in name:
        raise Http404
    return name

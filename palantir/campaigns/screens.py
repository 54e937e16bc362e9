"""Live screens. A GET shows one. A POST plays a tap, and answers with the screen as it now is."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.db import connection, transaction
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers
from django_htmx.http import reswap, retarget

from palantir.campaigns import live, taps
from palantir.campaigns.access import gm_seat_at, seat_at
from palantir.campaigns.acts import Done, perform
from palantir.campaigns.games import game_of
from palantir.campaigns.models import Campaign, Seat
from palantir.campaigns.problems import said
from palantir.rules.refusal import Refusal


@dataclass(frozen=True)
class Sitting:
    """One person looking at one campaign."""

    request: HttpRequest
    campaign: Campaign
    seat: Seat | None  # None on a table screen
    state: Any
    rolled: bool = False  # by the tap just played, which uses up the options that were ticked

    @property
    def query(self) -> QueryDict:
        return self.request.GET

    def render(self, template: str, context: dict[str, Any]) -> HttpResponse:
        refreshing = "HX-Request" in self.request.headers
        frame = "play/panels.html" if refreshing else "play/live.html"
        shared = {"frame": frame, "seat": self.seat, "campaign": self.campaign}
        response = render(self.request, template, shared | context)
        if self.rolled:
            response["X-Rolled"] = "1"
        return response


@contextmanager
def snapshot() -> Iterator[None]:
    """A screen takes several queries, and must not see half of somebody else's change."""
    outermost = not connection.in_atomic_block
    with transaction.atomic(savepoint=False):
        if outermost:
            with connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        yield


def state_of(campaign: Campaign) -> Any:
    with snapshot():
        return game_of(campaign).load(campaign)


def screen(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @never_cache
    @vary_on_headers("HX-Request")
    @require_http_methods(["GET", "HEAD", "POST"])
    @wraps(view)
    def live_view(request: HttpRequest, campaign_id: str, **ids: str) -> HttpResponse:
        seat, done = seat_at(request, campaign_id), Done()
        if request.method == "POST":
            try:
                key, command = taps.key_in(request.POST), taps.command_in(request.POST)
                with live.answering(taps.screen_in(request)):
                    done = perform(seat=seat, key=key, order=command)
            except Refusal as refusal:
                return _refused(request, seat, refusal)
            if done.state is None:
                seat.refresh_from_db(fields=["real_dice"])
        state = done.state or state_of(seat.campaign)
        return view(Sitting(request, seat.campaign, seat, state, done.rolled), **ids)

    return live_view


def gm_screen(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    live_view = screen(view)

    @wraps(live_view)
    def for_the_gm(request: HttpRequest, campaign_id: str, **ids: str) -> HttpResponse:
        gm_seat_at(request, campaign_id)
        return live_view(request, campaign_id, **ids)

    return for_the_gm


def _refused(request: HttpRequest, seat: Seat, refusal: Refusal) -> HttpResponse:
    context = {
        "message": said(refusal, seat.campaign.game),
        "field": refusal.field,
        "overridable": refusal.overridable and seat.is_gm,
    }
    response = render(request, "play/refusal.html", context, status=HTTPStatus.UNPROCESSABLE_ENTITY)
    return reswap(retarget(response, "#trouble"), "innerHTML")

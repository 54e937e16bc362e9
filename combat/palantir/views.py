"""The forecast beside the builder, asked for again until it is ready."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext
from django.views.decorators.http import require_POST
from django_htmx.http import trigger_client_event

from combat import encounters
from combat.forms import BuilderForm
from combat.palantir.forecasts.chart import Chart
from combat.palantir.forecasts.desk import DESK, NotYet
from combat.plans import Plan
from palantir.campaigns import screens
from palantir.campaigns.access import gm_seat_at
from palantir.campaigns.columns import Shape
from palantir.campaigns.problems import said
from palantir.rules.palantir.fights import Group
from palantir.rules.palantir.forecast import stage
from palantir.rules.refusal import Refusal

GROUP = Shape(Group)


@require_POST
def forecast(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    table, pickable = screens.state_of(seat.campaign), encounters.pickable_by(seat)
    form = BuilderForm(
        request.POST, game=seat.campaign.game, entries=pickable, heroes=table.party, plan=Plan()
    )
    if not form.groups.is_valid():
        return _without(request, gettext("Each creature needs a name and a number."))
    try:
        staged = stage(table, form.ticked, [GROUP.read(pick.group) for pick in form.picks])
        result = DESK.ask(staged, asker=seat.id + request.POST.get("key", ""))
    except NotYet:
        return trigger_client_event(HttpResponse(status=HTTPStatus.NO_CONTENT), "not-yet")
    except Refusal as refusal:
        if refusal.field == "heroes":
            return _without(request, gettext("A forecast needs a hero who can fight."))
        return _without(request, said(refusal, seat.campaign.game))
    if result is None:
        return _without(request, gettext("Not even one fight could be played in the time."))
    return render(
        request, "combat/palantir/forecast.html", {"forecast": result, "chart": Chart(result)}
    )


def _without(request: HttpRequest, reason: str) -> HttpResponse:
    return render(request, "combat/palantir/forecast.html", {"reason": reason})


PAGES = (path("forecast", forecast, name="forecast"),)

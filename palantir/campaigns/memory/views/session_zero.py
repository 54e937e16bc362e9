from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from palantir.campaigns import drafts
from palantir.campaigns.access import gm_seat_at, seat_at
from palantir.campaigns.memory import writing
from palantir.campaigns.memory.forms import SessionZeroForm, ThemeForm
from palantir.campaigns.memory.models import AvoidedTheme, SessionZero
from palantir.campaigns.models import Seat
from palantir.campaigns.revisions import Conflict
from palantir.rules.names import folded
from palantir.rules.refusal import Refusal
from palantir.web.requests import submitted
from palantir.wording.wording import SHARED


def _written(seat: Seat) -> SessionZeroForm:
    page = SessionZero.objects.filter(campaign=seat.campaign).first() or SessionZero()
    return SessionZeroForm(initial=vars(page))


@never_cache
def read(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat, form = seat_at(request, campaign_id), ThemeForm(submitted(request))
    if form.is_valid():
        try:
            writing.avoid(by=seat, **form.cleaned_data)
            return redirect("session_zero", campaign_id)
        except Refusal as refusal:
            form.add_error("text", SHARED.why(refusal))
    themes = AvoidedTheme.objects.filter(campaign=seat.campaign)
    context = {
        "seat": seat,
        "form": form,
        "parts": [part for part in _written(seat).visible_fields() if part.value()],
        "themes": sorted(themes, key=lambda theme: folded(theme.text)),
    }
    return render(request, "memory/session_zero.html", context)


@never_cache
def write(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    form = SessionZeroForm(request.POST) if request.method == "POST" else _written(seat)
    context: dict[str, Any] = {"seat": seat, "form": form}
    if drafts.is_sent(request) and form.is_valid():
        try:
            typed = form.cleaned_data | {"revision": form.sent_revision}
            writing.save_session_zero(by=seat, **typed)
            return drafts.done(request, "session_zero", campaign_id)
        except Refusal as refusal:
            context["trouble"] = {"form": SHARED.why(refusal)}
        except Conflict as conflict:
            form.let_overwrite(conflict.theirs)
            context["theirs"] = _written(seat).visible_fields()
    return drafts.show(request, "memory/write_session_zero.html", context)


@require_POST
def allow_theme(request: HttpRequest, campaign_id: str, theme_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    AvoidedTheme.objects.filter(campaign=seat.campaign, id=theme_id).delete()
    return redirect("session_zero", campaign_id)

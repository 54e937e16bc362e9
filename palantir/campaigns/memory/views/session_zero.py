from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from palantir.campaigns.access import gm_seat_at, seat_at
from palantir.campaigns.memory import writing
from palantir.campaigns.memory.forms import SessionZeroForm, ThemeForm
from palantir.campaigns.memory.models import AvoidedTheme, SessionZero
from palantir.campaigns.models import Seat
from palantir.rules.names import folded
from palantir.rules.refusal import Refusal
from palantir.web.requests import submitted
from palantir.wording.wording import SHARED


def _written(seat: Seat) -> SessionZeroForm:
    page = SessionZero.objects.filter(campaign=seat.campaign).first() or SessionZero()
    return SessionZeroForm(initial={**vars(page), "replaces": page.revision})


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
    seat, theirs = gm_seat_at(request, campaign_id), None
    form = SessionZeroForm(request.POST) if request.method == "POST" else _written(seat)
    if form.is_valid():
        try:
            writing.save_session_zero(by=seat, **form.cleaned_data)
            return redirect("session_zero", campaign_id)
        except writing.Conflict as conflict:
            form.replace_instead(conflict.theirs.revision)
            theirs = _written(seat).visible_fields()
    context = {"seat": seat, "form": form, "theirs": theirs}
    return render(request, "memory/write_session_zero.html", context)


@require_POST
def allow_theme(request: HttpRequest, campaign_id: str, theme_id: str) -> HttpResponse:
    seat = gm_seat_at(request, campaign_id)
    AvoidedTheme.objects.filter(campaign=seat.campaign, id=theme_id).delete()
    return redirect("session_zero", campaign_id)

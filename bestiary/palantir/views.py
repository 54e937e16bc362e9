"""The parts of the creature editor that follow what is typed."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_POST

from bestiary.palantir.abilities import AbilityForm
from palantir.campaigns.access import gm_seat_at


@require_POST
def ability_fields(request: HttpRequest, campaign_id: str, prefix: str) -> HttpResponse:
    """The fields for the kind of effect that has just been chosen in one row of the editor."""
    gm_seat_at(request, campaign_id)
    row = AbilityForm(prefix=prefix, initial={"does": request.POST.get(f"{prefix}-does")})
    return render(request, "bestiary/palantir/ability_fields.html", {"row": row})


@require_POST
def ability_words(request: HttpRequest, campaign_id: str, prefix: str) -> HttpResponse:
    gm_seat_at(request, campaign_id)
    row = AbilityForm(request.POST, prefix=prefix)
    return render(request, "bestiary/palantir/ability_words.html", {"row": row})


PAGES = (
    path("abilities/<slug:prefix>/fields", ability_fields, name="ability_fields"),
    path("abilities/<slug:prefix>/words", ability_words, name="ability_words"),
)

"""The sheet as it is printed, which is also what the read-only link shows."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from characters.access import hero_at
from characters.keeping import bonds, links, portraits
from characters.keeping.dossier import hero_of, story_of
from characters.keeping.paper import Paper


@never_cache
@require_safe
def filled(request: HttpRequest, campaign_id: str, hero_id: str) -> HttpResponse:
    """Private notes stay off paper, which lies on the table."""
    _, character = hero_at(request, campaign_id, hero_id)
    paper = Paper(hero_of(character), story_of(character), bonds.of(character))
    picture = portraits.picture_url(character)
    return _sheet(request, paper, picture=picture, back=character.get_absolute_url())


@require_safe
def blank(request: HttpRequest) -> HttpResponse:
    return _sheet(request, Paper())


@never_cache
@require_safe
def shared(request: HttpRequest, token: str) -> HttpResponse:
    """Without the bonds, which would name the campaign's other heroes."""
    character = links.shown_by(token)
    version = portraits.version_of(character)
    picture = version and reverse("shared_picture", args=[token, version])
    paper = Paper(hero_of(character), story_of(character))
    response = _sheet(request, paper, picture=picture, read_only=True)
    response["X-Robots-Tag"] = "noindex"
    return response


def _sheet(request: HttpRequest, paper: Paper, **context: Any) -> HttpResponse:
    leaf = "a4" if request.GET.get("paper") == "a4" else "a5"
    context |= {"paper": paper, "hero": paper.hero, "leaf": leaf}
    return render(request, "characters/keeping/sheet.html", context)

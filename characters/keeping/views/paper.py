"""The sheet as it is printed, which is also what the read-only link shows."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from characters.access import hero_at
from characters.creation.workshop import game_asked
from characters.games import HEROES
from characters.keeping import bonds, links, portraits
from characters.keeping.bonds import NamedBond
from characters.keeping.dossier import hero_of, story_of
from characters.models import Character
from palantir.wording.wording import local


@never_cache
@require_safe
def filled(request: HttpRequest, campaign_id: str, hero_id: str) -> HttpResponse:
    """Private notes stay off paper, which lies on the table."""
    _, character = hero_at(request, campaign_id, hero_id)
    context = _laid_out(character.campaign.game, character, bonds.of(character))
    picture = portraits.picture_url(character)
    return _sheet(request, context, picture=picture, back=character.get_absolute_url())


@require_safe
def blank(request: HttpRequest) -> HttpResponse:
    game = game_asked(request)
    return _sheet(request, _laid_out(game), game=game)


@never_cache
@require_safe
def shared(request: HttpRequest, token: str) -> HttpResponse:
    """Without the bonds, which would name the campaign's other heroes."""
    character = links.shown_by(token)
    version = portraits.version_of(character)
    picture = version and reverse("shared_picture", args=[token, version])
    context = _laid_out(character.campaign.game, character)
    response = _sheet(request, context, picture=picture, read_only=True)
    response["X-Robots-Tag"] = "noindex"
    return response


def _laid_out(
    game: str, character: Character | None = None, bonds: Sequence[NamedBond] = ()
) -> dict[str, Any]:
    printing, lines = HEROES[game].printing, HEROES[game].telling.lines
    hero, story = (hero_of(character), story_of(character)) if character else (None, {})
    return {
        "sides": printing.template,
        "hero": hero,
        "story_lines": [(line.label, local(story.get(key, ""))) for key, line in lines.items()],
        "bonds": bonds,
        "paper": printing.lay_out(hero, story, bonds),
    }


def _sheet(request: HttpRequest, context: dict[str, Any], **more: Any) -> HttpResponse:
    leaf = "a4" if request.GET.get("paper") == "a4" else "a5"
    return render(request, "characters/keeping/sheet.html", context | more | {"leaf": leaf})

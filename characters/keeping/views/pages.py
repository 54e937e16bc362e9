"""What these pages share: each has one thing to do, and says why when it cannot be done."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import add_never_cache_headers

from characters.models import Character
from palantir.campaigns.models import Seat
from palantir.campaigns.problems import Problem, explained


def page(
    request: HttpRequest, name: str, context: dict[str, Any], act: Callable[[], Character | str]
) -> HttpResponse:
    """On a POST, `act` gives the hero or the address to go to, or raises `Refusal`."""
    problem, status = "", HTTPStatus.OK
    if request.method == "POST":
        try:
            with explained(context["seat"] and context["seat"].campaign.game):
                return redirect(act())
        except Problem as refused:
            problem = refused.sentence
            status = HTTPStatus.UNPROCESSABLE_ENTITY
    template = f"characters/keeping/{name}.html"
    response = render(request, template, context | {"problem": problem}, status=status)
    # Going back to a kept page would send its key again, and the tap would seem to do nothing.
    add_never_cache_headers(response)
    return response


def about(seat: Seat, character: Character) -> dict[str, Any]:
    return {"seat": seat, "character": character, "hero": character, "tab": "story"}

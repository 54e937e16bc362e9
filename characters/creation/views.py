"""The ways to a new hero: one tap, and the game's own pages, step by step or from paper."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from characters.creation.workshop import Workshop
from palantir.campaigns.games import GAMES
from palantir.campaigns.problems import said
from palantir.rules.refusal import Refusal

View = Callable[..., HttpResponse]


def in_workshop(page: View) -> View:
    """A form sent twice leads to the hero whom it made, and a refusal back to where it came."""

    @never_cache
    @wraps(page)
    def view(request: HttpRequest, campaign_id: str | None = None, **rest: str) -> HttpResponse:
        workshop = Workshop.at(request, campaign_id)
        if made := workshop.already_made():
            return redirect(made)
        try:
            return page(workshop, **rest)
        except Refusal as refusal:
            messages.error(request, said(refusal, workshop.game))
            if rest and request.method == "POST":
                return redirect(workshop.url("hero_step", rest["name"]))
            return redirect(workshop.url("new_hero"))

    return view


@in_workshop
def start(workshop: Workshop) -> HttpResponse:
    making, level = workshop.making, workshop.level
    if workshop.request.method == "POST":
        workshop.discard()
        return redirect(workshop.url("new_hero", level=level))
    draft = workshop.draft
    context = {
        "game": GAMES[workshop.game],
        "other_games": [game for game in GAMES.values() if game.key != workshop.game],
        "level": level,
        "begun": draft != making.draft(),
        "draft": draft,
        "step_url": workshop.url("hero_step", making.next_step(workshop), level=level),
        "roll_url": workshop.url("roll_hero"),
        "paper_url": making.from_paper and workshop.url("paper_hero"),
    }
    return workshop.show("characters/creation/start.html", context)


@require_POST
@in_workshop
def roll(workshop: Workshop) -> HttpResponse:
    level = workshop.levels.get(workshop.request.POST.get("level") or "1")
    if level is None:
        raise Refusal("out_of_range", least=1, most=workshop.making.top_level)
    return redirect(workshop.admit(*workshop.making.roll(workshop.campaign, level)))


@in_workshop
def step(workshop: Workshop, name: str) -> HttpResponse:
    return workshop.making.step(workshop, name)


@in_workshop
def from_paper(workshop: Workshop) -> HttpResponse:
    if workshop.making.from_paper is None:
        raise Http404
    return workshop.making.from_paper(workshop)

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from characters.access import hero_at, owns
from characters.keeping.portraits import picture_url
from characters.models import Character
from characters.story.parts import StoryPage
from characters.story.services import Verdict, rewrite
from palantir.campaigns.models import Seat

STATUS = {
    Verdict.SAVED: HTTPStatus.OK,
    Verdict.INVALID: HTTPStatus.UNPROCESSABLE_ENTITY,
    Verdict.CONFLICT: HTTPStatus.CONFLICT,
}


@never_cache
def story(request: HttpRequest, campaign_id: str, hero_id: str) -> HttpResponse:
    seat, character = hero_at(request, campaign_id, hero_id)
    if request.method == "POST":
        return _save_part(request, seat, character)

    page, owned = StoryPage(seat, character), owns(seat, character)
    bonds = [other for other in page.others if owned or other in page.bonds]
    context = {
        "seat": seat,
        "tab": "story",
        "character": character,
        "hero": page.hero,
        "picture": picture_url(character),
        "owned": owned,
        "name": page.part("name"),
        "origins": [page.part(name) for name in page.telling.origins(page.hero)],
        "chapters": [
            (title, [page.part(f"line-{key}") for key in lines])
            for title, lines in page.telling.chapters
        ],
        "bonds": [page.part(f"bond-{other}") for other in bonds],
        "bonds_from_others": page.bonds_from_others,
        "notes": page.part("notes") if owned else None,
    }
    if "X-Refresh" in request.headers:
        # Showing a message uses it up, and a refresh would take it from the page it was left for.
        context["messages"] = ()
    return render(request, "characters/story/page.html", context)


def _save_part(request: HttpRequest, seat: Seat, character: Character) -> HttpResponse:
    verdict = rewrite(seat=seat, hero_id=character.id, typed=request.POST)
    character.refresh_from_db()
    part = StoryPage(seat, character).part(request.POST["part"], request.POST)
    answer = {"part": part, "owned": True, "verdict": verdict}
    return render(request, part.template, answer, status=STATUS[verdict])

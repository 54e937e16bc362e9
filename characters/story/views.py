from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from characters.access import hero_at, owns
from characters.story.parts import Dossier
from characters.story.services import Verdict, rewrite
from palantir.rules.palantir.creation import STORY_LINES, Stage

STATUS = {
    Verdict.SAVED: HTTPStatus.OK,
    Verdict.INVALID: HTTPStatus.UNPROCESSABLE_ENTITY,
    Verdict.CONFLICT: HTTPStatus.CONFLICT,
}


@never_cache
def story(request: HttpRequest, campaign_id: str, hero_id: str) -> HttpResponse:
    seat, character = hero_at(request, campaign_id, hero_id)
    if request.method == "POST":
        verdict = rewrite(seat=seat, hero_id=hero_id, typed=request.POST)
        character.refresh_from_db()
        part = Dossier(seat, character).part(request.POST["part"], request.POST)
        answer = {"part": part, "owned": True, "verdict": verdict}
        return render(request, part.template, answer, status=STATUS[verdict])

    dossier, owned = Dossier(seat, character), owns(seat, character)
    bonds = [other for other in dossier.others if owned or other in dossier.bonds]
    context = {
        "seat": seat,
        "tab": "story",
        "character": character,
        "hero": dossier.hero,
        "owned": owned,
        "name": dossier.part("name"),
        "origins": [dossier.part("people"), *(dossier.part(f"past-{n}") for n in dossier.slots)],
        "traits": [dossier.part(f"line-{line}") for line in STORY_LINES[Stage.TRAITS]],
        "aims": [dossier.part(f"line-{line}") for line in STORY_LINES[Stage.ARC]],
        "bonds": [dossier.part(f"bond-{other}") for other in bonds],
        "bonds_from_others": dossier.bonds_from_others,
        "notes": dossier.part("notes") if owned else None,
    }
    if "X-Refresh" in request.headers:
        # Showing a message uses it up, and a refresh would take it from the page it was left for.
        context["messages"] = ()
    return render(request, "characters/story/page.html", context)

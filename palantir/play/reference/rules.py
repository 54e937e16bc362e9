"""A game's quick reference, searched in every language at once."""

from collections.abc import Iterator

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.http import require_safe

from palantir.play.games import KEYS, PLAYABLE
from palantir.rules import limits
from palantir.rules.names import matches
from palantir.wording.reference import Topic


def _in_every_language(*texts: object) -> Iterator[str]:
    for code, _name in settings.LANGUAGES:
        with translation.override(code):
            said = list(map(str, texts))
        yield from said


def _is_about(topic: Topic, query: str) -> bool:
    return matches(query, topic.also, *_in_every_language(topic.title))


def _mentions(topic: Topic, query: str) -> bool:
    texts = _in_every_language(topic.chapter, topic.title, topic.text, topic.ruling)
    return matches(query, topic.also, *texts)


@require_safe
def quick_reference(request: HttpRequest) -> HttpResponse:
    key, query = request.GET.get("game") or KEYS[0], request.GET.get("q", "")[: limits.NAME_LENGTH]
    if key not in PLAYABLE:
        raise Http404
    topics = PLAYABLE[key].reference
    if query := query.strip():
        found = [topic for topic in topics if _mentions(topic, query)]
        topics = sorted(found, key=lambda topic: not _is_about(topic, query))
    context = {
        "game": PLAYABLE[key].game,
        "games": [playable.game for playable in PLAYABLE.values()],
        "query": query,
        "topics": topics,
    }
    return render(request, "reference/rules.html", context)

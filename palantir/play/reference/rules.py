"""A game's quick reference, searched in every language at once."""

from collections.abc import Iterator

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.http import require_safe

from palantir.campaigns.access import seat_at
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
    key = request.GET.get("game") or KEYS[0]
    if key not in PLAYABLE:
        raise Http404
    others = [playable.game for each, playable in PLAYABLE.items() if each != key]
    return _show(request, key, frame="base.html", other_games=others)


@require_safe
def at_the_table(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """Under the campaign's tabs, since an app on a home screen has no back button."""
    seat = seat_at(request, campaign_id)
    return _show(request, seat.campaign.game, frame="play/frame.html", seat=seat)


def _show(request: HttpRequest, key: str, **context: object) -> HttpResponse:
    topics, query = PLAYABLE[key].reference, request.GET.get("q", "")[: limits.NAME_LENGTH].strip()
    if query:
        found = [topic for topic in topics if _mentions(topic, query)]
        topics = sorted(found, key=lambda topic: not _is_about(topic, query))
    context |= {"game": PLAYABLE[key].game, "query": query, "topics": topics}
    return render(request, "reference/rules.html", context)

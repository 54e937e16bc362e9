"""The database cannot check what is inside a JSON column, so an import is tried before it is kept.

Whatever fails here would have been an error page in the middle of a game.
"""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from django.http import HttpRequest
from django.urls import resolve, reverse
from django.utils.translation import gettext as _

from characters.keeping.dossier import Dossier, story_of
from characters.keeping.files import reading, writing
from characters.models import Character
from characters.problems import Problem
from palantir.campaigns import journal, screens
from palantir.campaigns.models import Seat
from palantir.play import entries, places
from palantir.play.games import PLAYABLE


def rehearse(gm: Seat) -> None:
    campaign = gm.campaign
    with _reading(campaign.name):
        visit = _visit(gm, campaign.get_absolute_url())
        sitting = screens.Sitting(visit, campaign, gm, screens.state_of(campaign))
    with _reading(_("Journal")):
        deque(entries.read(sitting, journal.visible_to(campaign, gm).iterator()), maxlen=0)
    for character in campaign.characters.all():
        with _reading(character.name):
            _hero(sitting, character)
    with _reading(campaign.name):
        for route in ("campaign", "fight", "journal"):
            _open(gm, reverse(route, args=[campaign.id]))
    with _reading(str(places.TABLES.label)):
        deque((row.table for row in campaign.random_tables.iterator()), maxlen=0)
    for place in places.every(campaign):
        with _reading(str(place.label)):
            _open(gm, place.url)


def _hero(sitting: screens.Sitting, character: Character) -> None:
    game, hero = sitting.campaign.game, sitting.state.heroes[character.id]
    # A hero's own format has the bounds that keep the rules quick.
    dossier = Dossier(game, hero, story_of(character), [], "", None)
    reading.read(reading.opened(writing.write(dossier)))
    PLAYABLE[game].screens.sheet(sitting, character.id)
    PLAYABLE[game].screens.bag(sitting, character.id)


@contextmanager
def _reading(part: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # data of any shape can fail in any way
        sentence = _("This file is damaged: “%(name)s” cannot be read.")
        raise Problem(sentence % {"name": part}) from error


def _visit(gm: Seat, path: str) -> HttpRequest:
    request = HttpRequest()
    request.method, request.user = "GET", gm.user
    request.path = request.path_info = path
    request.resolver_match = resolve(path)
    request.META["HTTP_HOST"] = "localhost"
    return request


def _open(gm: Seat, path: str) -> None:
    match = resolve(path)
    if match.func(_visit(gm, path), **match.kwargs).status_code >= HTTPStatus.BAD_REQUEST:
        raise LookupError(path)

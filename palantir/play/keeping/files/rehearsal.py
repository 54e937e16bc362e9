"""The database cannot check what is inside a JSON column, so an import is tried before it is kept.

Whatever fails here would have been an error page in the middle of a game.
"""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http import HTTPStatus
from itertools import takewhile
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import resolve, reverse
from django.utils.translation import gettext as _
from pydantic import TypeAdapter

from characters.keeping.dossier import Dossier, story_of
from characters.keeping.files import reading, writing
from palantir.campaigns import screens
from palantir.campaigns.models import Entry, Seat
from palantir.campaigns.problems import Problem
from palantir.campaigns.tables import shelf
from palantir.play import entries, places
from palantir.play.tables import results
from palantir.rules.step import Event
from palantir.wording.wording import local

# Each page loads the whole state again. Past this, a huge campaign's other pages go untried.
SECONDS_OF_PAGES = 15
EVENTS = TypeAdapter(list[Event])


def rehearse(gm: Seat) -> None:
    campaign = gm.campaign
    with _reading(campaign.name):
        visit = _visit(gm, campaign.get_absolute_url())
        sitting = screens.Sitting(visit, campaign, gm, screens.state_of(campaign))
    with _reading(_("Journal")), _streamed(campaign.entries.all()) as rows:
        for told in entries.read(sitting, map(_well_formed, rows)):
            render_to_string("play/lines.html", {"campaign": campaign, "lines": told.lines})
    for character in campaign.characters.all():
        with _reading(character.name):
            # A hero's own format has the bounds that keep the rules quick.
            hero = sitting.state.heroes[character.id]
            dossier = Dossier(campaign.game, hero, story_of(character), [], "", None)
            reading.read(reading.opened(writing.write(dossier)))
    deadline = time.monotonic() + SECONDS_OF_PAGES
    for name, path in takewhile(lambda _page: time.monotonic() < deadline, _pages(sitting)):
        with _reading(name):
            _open(gm, path)


def _well_formed(entry: Entry) -> Entry:
    """An event for an unknown audience would be shown to nobody, and so never fail."""
    EVENTS.validate_python(entry.events)
    return entry


def _pages(sitting: screens.Sitting) -> Iterator[tuple[str, str]]:
    campaign = sitting.campaign
    for route in ("campaign", "fight", "journal"):
        yield campaign.name, reverse(route, args=[campaign.id])
    for place in places.every(campaign):
        yield str(place.label), place.url
    if rolled := results.latest(sitting).get("table_rolled"):
        key = str(rolled.lines[0].data.get("table"))
        if title := shelf.title_of(campaign, key):  # a built-in table's page shows that roll too
            yield local(title), reverse("random_table", args=[campaign.id, key])
    for route, rows in {
        "sheet": campaign.characters.values_list("id", "name"),
        "bag": campaign.characters.values_list("id", "name"),
        "encounter": campaign.encounters.values_list("id", "name"),
        "random_table": campaign.random_tables.values_list("id", "title"),
    }.items():
        for id_, name in rows:
            yield name, reverse(route, args=[campaign.id, id_])


@contextmanager
def _reading(part: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # data of any shape can fail in any way
        sentence = _("This file is damaged: “%(name)s” cannot be read.")
        raise Problem(sentence % {"name": part}) from error


def _streamed(rows: QuerySet[Any]) -> closing[Any]:
    """A cursor left to the garbage collector would be closed inside someone else's transaction."""
    generator: Any = rows.iterator(chunk_size=100)
    return closing(generator)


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

"""Walks the URL table as every kind of person. `tests/access/rules.py` states who may do what."""

import re
from html import unescape
from urllib.parse import parse_qsl

import pytest
from django.conf import settings
from django.core.handlers import exception
from django.http import HttpResponse
from django.test import Client
from django.urls import reverse

from palantir.accounts.gate import BEGINNINGS
from palantir.accounts.rates.allowances import LIMIT_OF
from palantir.campaigns import deleting
from palantir.campaigns.live.viewers import seated_viewer, table_viewer
from palantir.campaigns.memory.models import Note
from palantir.play.games import KEYS
from tests.access.rules import ANYONE, INSIDE, OUTSIDE
from tests.access.walking import Place, routes

pytestmark = pytest.mark.django_db

ROUTES = list(routes())
METHODS = ("get", "post")
SHUT = {404, 405}
# Every game shares the other routes, but fills these with pages of its own.
FILLED_BY_THE_GAME = {"campaign", "fight", "journal", "sheet", "bag", "story", "table_screen"}


@pytest.fixture(autouse=True)
def _quick(settings, monkeypatch):
    """Most answers here are the general 404 page, which names no campaign and is slow to draw."""
    settings.MIDDLEWARE = [name for name in settings.MIDDLEWARE if "whitenoise" not in name]
    monkeypatch.setattr(exception, "get_exception_response", lambda *a: HttpResponse(status=a[2]))


def routes_of(game):
    stated = [route for route in ROUTES if route.who is not None]
    if game == KEYS[0]:
        return [route for route in stated if route.game in ("", game)]
    return [route for route in stated if route.game == game or route.name in FILLED_BY_THE_GAME]


def test_every_route_has_a_stated_rule_and_every_rule_a_route():
    assert [route.name for route in ROUTES if route.who is None] == []
    assert {*INSIDE, *OUTSIDE} == {route.name for route in ROUTES}
    assert {*LIMIT_OF, *BEGINNINGS} <= {route.name.rpartition(":")[2] for route in ROUTES}


@pytest.mark.parametrize("game", KEYS)
def test_each_route_admits_those_whom_its_rule_names_and_tells_them_no_secret(game):
    place, faults = Place(game), []
    for route in routes_of(game):
        url, methods = place.url(route), list(METHODS)
        # One of each side is enough where the route asks nobody who they are.
        for role in ["anonymous", "other player"] if route.who == ANYONE else sorted(ANYONE):
            answers = {method: place.ask(role, method, url) for method in methods}
            methods = [method for method in methods if answers[method].status != 405]
            admitted = any(answer.status not in SHUT for answer in answers.values())
            found = [] if admitted == (role in route.who) else [f"admitted: {admitted}"]
            for method, answer in answers.items():
                found += [s for s in place.secrets_from(role, route) if s in answer.text]
                if answer.wrote and (method == "get" or not admitted):
                    found.append(f"{method} wrote")
                if "default-src 'self'" not in answer.headers["Content-Security-Policy"]:
                    found.append("no CSP")
            faults += [(route.name, role, fault) for fault in found]
    assert faults == []


def test_a_deleted_campaign_answers_nobody():
    place = Place(KEYS[0])
    session = place.cookies["gm"][settings.SESSION_COOKIE_NAME].value
    assert seated_viewer(place.campaign.id, session) and table_viewer(place.campaign.table_token)

    deleting.delete(by=place.party.gwen)

    inside = [r for r in routes_of(KEYS[0]) if {"campaign_id", "token"} & set(r.parameters)]
    answering = {
        route.name
        for route in inside
        if any(place.ask("gm", method, place.url(route)).status not in SHUT for method in METHODS)
    }
    assert answering == {"deleted_campaign"}
    back = reverse("deleted_campaign", args=[place.campaign.id])
    assert {place.ask(role, "post", back).status for role in ANYONE - {"gm"}} == {404}
    assert not seated_viewer(place.campaign.id, session)
    assert not table_viewer(place.campaign.table_token)


def two_places(game):
    ours, theirs = Place(game), Place(game)
    party = theirs.party
    for row in (party.hero, party.creature, party.encounter, party.alice):
        type(row).objects.filter(pk=row.pk).update(name="Elsewhere")
    for row in (party.note, party.table):
        type(row).objects.filter(pk=row.pk).update(title="Elsewhere")
    theirs.remember()
    return ours, theirs


def test_an_id_from_another_campaign_reaches_nothing_in_an_address_or_a_query():
    (ours, theirs), faults = two_places(KEYS[0]), []
    query = {name.removesuffix("_id"): id_ for name, id_ in theirs.ids.items()}
    query |= {"from": query["creature"], "copy": query["creature"], "add": query["creature"]}
    for route in routes_of(KEYS[0]):
        swapped = set(route.parameters) & set(theirs.ids) - {"campaign_id"}
        urls = [ours.url(route, **{name: theirs.ids[name]}) for name in swapped]
        for url in urls or ([ours.url(route)] if "campaign_id" in route.parameters else []):
            for method in METHODS:
                answer = ours.ask("gm", method, url, query, watching=theirs)
                if answer.harmed or "Elsewhere" in answer.text:
                    faults.append((method, route.name))
    assert faults == []


def controls(html):
    """Each tap of a page, and all its named fields as one form."""
    yield from (parse_qsl(unescape(tap)) for tap in re.findall(r'data-tap="([^"]*)"', html))
    fields = re.findall(r'name="(?!key|csrf)([^"]+)"[^>]*? value="([^"]*)"', html)
    yield [(name, unescape(value)) for name, value in fields]


@pytest.mark.parametrize("game", KEYS)
def test_another_campaigns_taps_and_forms_reach_nothing_from_here(game):
    (ours, theirs), tried, faults = two_places(game), set(), []
    for route in (route for route in routes_of(game) if "campaign_id" in route.parameters):
        for fields in controls(theirs.ask("gm", "get", theirs.url(route)).text):
            kind = (dict(fields).get("do") or route.name, *dict(fields))
            if kind in tried or not re.search(r"\b[a-z0-9]{12,24}\b", str(dict(fields).values())):
                continue
            tried.add(kind)
            answer = ours.ask("gm", "post", ours.url(route), fields, watching=theirs)
            sent_back = any("Elsewhere" in value for _, value in fields)
            if answer.harmed or ("Elsewhere" in answer.text and not sent_back):
                faults.append(kind)
    assert len(tried) > 5
    assert faults == []


def test_a_player_cannot_write_over_the_gms_note_or_anothers_story():
    place = Place(KEYS[0])
    party, text = place.party, {"title": "Mine", "text": "Mine", "key": "a-fresh-key"}
    party.post(party.bruno, "write_note", party.note.id, revision=party.note.revision, **text)
    story = party.post(party.bruno, "story", party.hero.id, part="notes", **text)
    assert Note.objects.get(id=party.note.id).title == "The map"
    assert story.status_code == 404


def test_no_route_takes_a_form_from_another_site():
    assert [route.name for route in ROUTES if getattr(route.view, "csrf_exempt", False)] == []
    assert Client(enforce_csrf_checks=True).post(reverse("demo")).status_code == 403


def test_a_page_runs_only_our_scripts_and_gives_its_address_to_no_other_site():
    headers = Client().get("/").headers
    assert not re.search(r"unsafe|\*|https?:", headers["Content-Security-Policy"])
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
    assert headers["Referrer-Policy"] == "same-origin"
    assert headers["X-Content-Type-Options"] == "nosniff"

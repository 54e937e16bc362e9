import re

import pytest
from django.db import connection
from django.template.loader import render_to_string
from django.test.utils import CaptureQueriesContext

from combat import encounters
from palantir.rules.palantir.table import Phase
from tests.campaigns.cast import browser_of
from tests.combat.cast import fight_at, foe_names, play, with_heroes

pytestmark = pytest.mark.django_db


@pytest.fixture
def party():
    return with_heroes()


@pytest.fixture
def ford(party):
    return encounters.prepare(
        seat=party.gwen, name="The ford", creatures={"wolf": 2}, notes="Fog.", loot_coins=30
    )


def shown_key(party):
    page = browser_of(party.gwen.user).get(party.url("encounters"))
    return re.search(r'name="key" value="([^"]+)"', page.text)[1]


def start(party, encounter, key=None, **fields):
    url = party.url("start_encounter", encounter.id)
    return browser_of(party.gwen.user).post(url, {"key": key or shown_key(party)} | fields)


def landing(response):
    return response.client.get(response.url).text


def finish(party):
    play(party, "end_fight")
    play(party, "close_fight")


def test_one_tap_starts_it_with_the_heroes_who_are_here(party, ford):
    play(party, "set_status", hero="bo", status="away")

    assert start(party, ford).url == party.url("fight")

    fight = fight_at(party)
    assert (fight.name, fight.heroes, fight.loot_coins) == ("The ford", ("ana",), 30)
    assert foe_names(party) == ["Wolf 1", "Wolf 2"]
    assert encounters.notes_for(party.campaign.id, fight.id) == "Fog."


def test_it_can_start_with_a_surprise_roll(party, ford):
    start(party, ford, do="surprise")

    assert fight_at(party).phase is Phase.SURPRISE


def test_a_double_tap_starts_it_once_even_across_a_refresh(party, ford):
    first, second = shown_key(party), shown_key(party)
    start(party, ford, first)
    fight = fight_at(party)

    assert start(party, ford, second).url == party.url("fight")
    assert fight_at(party) == fight


def test_it_can_be_played_again_but_not_from_a_page_left_open_since(party, ford):
    old_key = shown_key(party)
    start(party, ford, old_key)
    finish(party)

    assert "out of date" in landing(start(party, ford, old_key))
    start(party, ford)
    assert foe_names(party) == ["Wolf 1", "Wolf 2"]


def test_it_says_why_it_cannot_start(party, ford):
    start(party, ford)
    assert "A fight is still under way." in landing(start(party, ford))

    finish(party)
    for id_ in ("ana", "bo"):
        play(party, "set_status", hero=id_, status="away")
    assert "at least one hero" in landing(start(party, ford))


def test_the_list_takes_as_many_queries_for_five_as_for_one(party, ford):
    def queries():
        with CaptureQueriesContext(connection) as made:
            render_to_string("combat/prepared.html", {"seat": party.gwen, "csrf_token": "x"})
        return len(made)

    for_one = queries()
    for name in "abcd":
        encounters.prepare(seat=party.gwen, name=name, creatures={"bear": 1, "goblin": 4})

    assert queries() == for_one

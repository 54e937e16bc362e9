import re

import pytest
from django.test import Client
from icepool import d6, d12

from palantir.play.games import PLAYABLE
from palantir.rules.palantir.checks import Result, outcomes
from palantir.wording.palantir.glossary import GLOSSARY
from tests.play.cast import Evening


def page(url, language="en", status=200, **query):
    response = Client(headers={"Accept-Language": language}).get(url, query)
    assert response.status_code == status
    return response.content.decode()


def chance(language="en", **query):
    return re.search(r'id="chance">(.*?)<', page("/odds", language, **query))[1]


def found(query, **more):
    return re.findall(r'topic" id="(.*?)"', page("/rules", q=query, **more))


@pytest.mark.parametrize(
    ("query", "by_attribute"),
    [
        ({"mode": "normal"}, "25.00 37.50 50.00 61.19"),
        ({"mode": "advantage"}, "43.75 58.91 70.95 79.96"),
        ({"mode": "disadvantage"}, "6.25 16.09 29.05 42.42"),
        ({"disfavoured": 1}, "1.04 4.07 10.01 18.70"),
        ({"disfavoured": 1, "mode": "disadvantage"}, "1.04 4.07 10.01 18.70"),
        ({"tormented": 1}, "25.00 29.17 37.50 40.43"),
        ({"tormented": 0, "disfavoured": 0, "threshold": ""}, "25.00 37.50 50.00 61.19"),
    ],
)
def test_the_calculator_gives_the_known_chances(query, by_attribute):
    assert [chance(attribute=score, **query) for score in range(4)] == by_attribute.split()


def test_a_threshold_replaces_the_attributes_own_and_french_has_a_comma():
    assert chance("fr", attribute=2, threshold=16) == "34,26"


def test_an_advantage_cancels_disfavours_disadvantage_but_not_its_d6():
    def result(fate, rest):
        if fate in (1, 12):
            return Result.CRITICAL_SUCCESS if fate == 12 else Result.CRITICAL_FAILURE
        return Result.SUCCESS if fate + rest >= 16 else Result.FAILURE

    oracle = d12.map(lambda fate: (3 @ d6 - d6).map(lambda rest: result(fate, rest)))
    computed = outcomes(3, 16, 1, disfavoured=True, tormented=False)
    assert computed == {each: oracle.probability(each) for each in Result}


@pytest.mark.parametrize(
    ("field", "typed", "label"),
    [
        ("attribute", "-1", "Attribute"),
        ("attribute", "9999", "Attribute"),
        ("attribute", "two", "Attribute"),
        ("threshold", "1e9", "Threshold"),
        ("mode", "<b>", "The situation"),
    ],
)
def test_the_calculator_names_the_field_that_it_cannot_use(field, typed, label):
    html = page("/odds", status=422, **{field: typed})
    assert f'id="id_{field}_error">{label}:' in html
    assert 'id="chance"' not in html
    assert "<b>" not in html


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("ÉPUISÉ", "exhausted"),
        ("epuise", "exhausted"),
        ("oeil", "hunters_eye"),
        ("d'argent", "silver_tongue"),
        ("armor", "armour"),
        ("  de d’usage ", "usage_die"),
        ("SR", "threshold"),
    ],
)
def test_a_rule_is_found_by_any_spelling_in_either_language(query, first):
    assert found(query)[0] == found(query, language="fr")[0] == first


def test_a_search_that_finds_nothing_says_so_and_stays_text():
    html = page("/rules", q="<script>\0")
    assert "No rule has those words" in html
    assert "<script>" not in html


def test_every_explained_term_has_its_place_in_the_rules():
    assert set(GLOSSARY) <= set(found(""))


@pytest.mark.parametrize("game", PLAYABLE)
def test_each_game_has_a_reference_whose_anchors_are_unique(game):
    anchors = found("", game=game)
    assert len(set(anchors)) == len(anchors) > 10


def test_an_unknown_game_has_no_rules():
    assert "Nothing here for you" in page("/rules", status=404, game="chess")


@pytest.mark.django_db
def test_a_seat_reads_its_games_rules_under_its_own_tabs():
    table = Evening()
    html = table.look(table.alice, "campaign_rules", q="riposte").content.decode()
    assert 'id="riposte"' in html
    assert table.url("sheet", table.ana) in html

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import IntegrityError, connection, transaction
from django.test import Client

from characters.models import PalantirSheet
from palantir.campaigns import acts, live
from palantir.campaigns.ids import new_id
from palantir.rules.step import Command
from tests.campaigns.cast import browser_of, gather, guest
from tests.play.cast import Evening, text_of
from tests.rules.palantir.cast import group


@pytest.fixture
def table(db):
    return Evening()


@pytest.fixture
def pings(monkeypatch):
    """For each ping, whether the players got it."""
    heard = []
    monkeypatch.setattr(live, "ping", lambda _, players=True, seat_id=None: heard.append(players))
    return heard


def lose(table, amount, seat=None, **more):
    change = {"hero": table.ana, "value": "endurance", "change": f"-{amount}"}
    return table.tap(seat or table.alice, "adjust", **change | more)


def test_the_same_request_twice_happens_once(table):
    lose(table, 1, key="one-single-tap")
    again = lose(table, 1, key="one-single-tap")

    assert table.hero(table.ana).endurance == 15
    assert text_of(again).count("Ana loses 1 endurance") >= 1


def test_two_taps_on_minus_are_two_changes(table):
    lose(table, 1)
    lose(table, 1)

    assert table.hero(table.ana).endurance == 14


def test_simultaneous_taps_and_their_retries_each_land_once(transactional_db):
    table = Evening()
    order = Command("adjust", {"hero": table.ana, "value": "coins", "change": "+1"})

    def send(key):
        try:
            acts.perform(seat=table.alice, key=key, order=order)
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as threads:
        list(threads.map(send, [key for n in range(10) for key in [f"tap-{n}"] * 3]))

    assert table.hero(table.ana).coins == 10


def test_the_database_refuses_a_value_that_the_rules_would_not_allow(table):
    with pytest.raises(IntegrityError), transaction.atomic():
        PalantirSheet.objects.filter(pk=table.ana).update(endurance=17)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("abc", "Type a number such as 12"),
        ("", "Type a number such as 12"),
        ("1.5", "Type a number such as 12"),
        ("17", "It must be from 0 to 16."),
        ("9" * 50, "Type a number such as 12"),
        ("1\0", "invisible character"),
        ("16", "It is already 16."),
    ],
)
def test_a_bad_number_is_refused_with_its_cause(table, change, message):
    told = table.refusal(table.alice, "adjust", hero=table.ana, value="endurance", change=change)

    assert message in told


@pytest.mark.parametrize(("change", "left"), [("−7", 9), (" - 7 ", 9), ("12", 12), ("–3", 13)])
def test_a_number_is_read_as_people_type_it(table, change, left):
    table.tap(table.alice, "adjust", hero=table.ana, value="endurance", change=change)

    assert table.hero(table.ana).endurance == left


@pytest.mark.parametrize(
    "command", ["", "nothing", "undo", "amend", "give_dice", "cancel_dice", "attack", "welcome"]
)
@pytest.mark.parametrize("junk", ["", "x", ["a", "b"], "é" * 300])
def test_junk_is_refused_and_never_crashes(table, command, junk):
    fields = dict.fromkeys(["entry", "prompt", "hero", "seat", "turn", "amended"], junk)

    assert table.refusal(table.gwen, command, **fields)


def test_a_tap_with_no_key_is_refused(table):
    response = table.browser(table.alice).post(table.url(), {"do": "rest"})

    assert response.status_code == 422
    assert "Reload" in text_of(response)


def test_a_player_changes_only_their_own_hero(table):
    told = table.refusal(table.bruno, "adjust", hero=table.ana, value="coins", change="+1")

    assert told == "That is someone else’s to play."


def test_a_hero_cannot_be_handed_to_a_seat_of_another_campaign(table):
    stranger = gather("Elsewhere").alice

    assert table.refusal(table.alice, "hand_hero", hero=table.ana, seat=stranger.id)


@pytest.mark.parametrize("route", ["campaign", "fight", "journal"])
def test_outsiders_get_404(table, route):
    for outsider in (Client(), browser_of(guest())):
        assert outsider.get(table.url(route)).status_code == 404
        assert outsider.post(table.url(route), {"do": "rest", "key": new_id()}).status_code == 404


def test_only_the_gm_can_override_a_refusal_and_the_journal_says_so(table):
    purchase = {"hero": table.ana, "ware": "mail"}
    assert "Do it anyway" not in table.refusal(table.alice, "buy", override=1, **purchase)
    assert "Do it anyway" in table.refusal(table.gwen, "buy", **purchase)

    table.tap(table.gwen, "buy", override=1, **purchase)

    assert table.hero(table.ana).armour == 1
    assert "The GM overrides the rules:" in text_of(table.look(table.bruno))


def test_players_are_pinged_only_for_what_they_could_see(table, pings):
    wolf, dragon = table.start("wolf", group("dragon", hidden=True))
    pings.clear()

    table.tap(table.gwen, "adjust_creature", foe=dragon, value="endurance", change="-9")
    table.tap(table.gwen, "undo", entry=table.last)
    table.tap(table.gwen, "adjust_creature", foe=wolf, value="endurance", change="-1")  # hurt
    table.tap(table.gwen, "adjust_creature", foe=wolf, value="endurance", change="-1")  # still

    assert pings == [False, False, True, False]


def test_a_secret_roll_reaches_its_player_and_the_gm_alone(table, dice):
    dice("fate 11")
    table.tap(table.alice, "roll_attribute", hero=table.ana, attribute="mind", secret=1)

    seats = (table.alice, table.gwen, table.bruno)
    assert ["Ana rolls Mind" in text_of(table.look(seat)) for seat in seats] == [True, True, False]


def test_a_refresh_leaves_out_the_panels_that_the_screen_holds(table):
    browser, url = table.browser(table.alice), table.url("sheet", table.ana)
    held = [part[:12] for part in browser.get(url).text.split('data-panel="')[1:]]
    tap = {"do": "adjust", "key": new_id(), "hero": table.ana, "value": "endurance", "change": "-1"}

    answer = browser.post(url, tap, headers={"HX-Request": "true", "X-Panels": ",".join(held)})

    assert '<div id="attributes" data-unchanged></div>' in answer.text
    assert 'value="15"' in answer.text
    assert "HX-Request" in answer["Vary"]
    assert "no-store" in answer["Cache-Control"]

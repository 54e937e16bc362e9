import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.http import Http404
from django.test import Client
from django.test.utils import CaptureQueriesContext

from palantir.campaigns import access, asking, seating
from palantir.campaigns.models import SeatRequest
from palantir.campaigns.urls import in_campaign
from palantir.rules.refusal import Refusal
from tests.campaigns.cast import browser_of, fresh, gather, guest

pytestmark = pytest.mark.django_db

OPEN_TO_PLAYERS = {"my_seat", "await_seat"}


@pytest.mark.parametrize("route", in_campaign, ids=lambda route: route.name)
def test_only_this_campaigns_gm_manages_it(route):
    party, elsewhere = gather(), gather("Elsewhere")
    asking.ask(invited_to=party.campaign, user=guest(), seat_id=party.bruno.id)
    ids = {"seat_id": party.bruno.id, "request_id": SeatRequest.objects.get().id}
    url = party.url(route.name, *(ids[name] for name in route.pattern.converters))
    outsiders = [Client(), browser_of(elsewhere.gwen.user)]
    if route.name not in OPEN_TO_PLAYERS:
        outsiders.append(browser_of(party.alice.user))
    for client in outsiders:
        assert client.post(url, {"name": "Mine"}).status_code == 404
        assert client.get(url).status_code in (404, 405)


@pytest.mark.parametrize("route", ["other_seat", "make_gm", "remove_seat"])
def test_a_gm_cannot_reach_another_campaigns_seat(route):
    party, elsewhere = gather(), gather("Elsewhere")
    party.post(party.gwen, route, elsewhere.alice.id, name="Mine")
    assert (fresh(elsewhere.alice).name, fresh(elsewhere.alice).is_gm) == ("Alice", False)


def test_the_gm_renames_the_campaign_and_any_seat_and_a_player_their_own():
    party = gather()
    party.post(party.gwen, "seats", name="The Bridge")
    party.post(party.gwen, "other_seat", party.bruno.id, name="Bruno B")
    party.post(party.alice, "my_seat", name="ALICE")
    assert (party.campaign.name, party.names()) == ("The Bridge", ["Gwen", "ALICE", "Bruno B"])
    assert "Gwen already has a seat" in party.post(party.alice, "my_seat", name="gwen").text


@pytest.mark.parametrize("route", ["unmake_gm", "remove_seat"])
def test_the_last_gm_stays_until_there_is_another(route):
    party = gather()
    client = browser_of(party.gwen.user)
    assert "needs a GM" in client.post(party.url(route, party.gwen.id), follow=True).text
    assert fresh(party.gwen).is_gm

    client.post(party.url("make_gm", party.alice.id))
    client.post(party.url(route, party.gwen.id))
    assert list(party.campaign.seats.filter(is_gm=True)) == [party.alice]


@pytest.mark.django_db(transaction=True)
def test_two_gms_who_step_down_at_once_leave_one():
    party = gather()
    seating.set_gm(by=party.gwen, seat_id=party.alice.id, is_gm=True)
    start = threading.Barrier(2)

    def step_down(seat):
        start.wait()
        try:
            seating.set_gm(by=seat, seat_id=seat.id, is_gm=False)
        except Refusal as refusal:
            return refusal.reason
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as threads:
        assert set(threads.map(step_down, (party.gwen, party.alice))) == {None, "last_gm"}
    assert party.campaign.seats.filter(is_gm=True).count() == 1


def test_a_gm_who_was_unmade_while_their_tap_travelled_changes_nothing():
    party = gather()
    seating.set_gm(by=party.gwen, seat_id=party.alice.id, is_gm=True)
    seating.set_gm(by=party.alice, seat_id=party.gwen.id, is_gm=False)
    with pytest.raises(Http404):
        seating.remove_seat(by=party.gwen, seat_id=party.bruno.id)
    assert "Bruno" in party.names()


def test_a_removed_player_and_one_who_left_are_outsiders():
    party = gather()
    for _ in range(2):
        assert party.post(party.gwen, "remove_seat", party.bruno.id).url == party.url("seats")
    assert party.post(party.alice, "remove_seat", party.alice.id).url == "/"
    assert party.names() == ["Gwen"]
    assert browser_of(party.bruno.user).get(party.url("my_seat")).status_code == 404


def test_undo_cannot_bring_back_a_reference_to_a_removed_seat():
    party = gather()
    his, hers = (
        party.campaign.entries.create(
            key=seat.id, events=[], public=True, saved=[{"seat": seat.id}]
        )
        for seat in (party.bruno, party.alice)
    )
    seating.remove_seat(by=party.gwen, seat_id=party.bruno.id)
    assert (fresh(his).saved, fresh(hers).saved) == (None, hers.saved)


def test_the_table_link_works_until_it_is_revoked():
    party = gather()
    party.post(party.gwen, "make_table_link")
    token = party.campaign.table_token
    party.post(party.gwen, "make_table_link")
    assert access.table_at(token) == party.campaign
    party.post(party.gwen, "revoke_table_link")
    with pytest.raises(Http404):
        access.table_at(token)


def test_the_seats_page_costs_no_more_queries_with_more_people():
    party = gather()
    client = browser_of(party.gwen.user)
    client.get(party.url("seats"))

    def count():
        with CaptureQueriesContext(connection) as queries:
            client.get(party.url("seats"))
        return len(queries)

    few = count()
    for number in range(8):
        seat = seating.join(invited_to=party.campaign, user=guest(), name=f"Player {number}")
        asking.ask(invited_to=party.campaign, user=guest(), seat_id=seat.id)
    assert count() == few

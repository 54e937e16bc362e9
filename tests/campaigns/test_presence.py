import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction

from palantir.campaigns.live import presence
from palantir.campaigns.models import Seat
from tests.campaigns.cast import fresh, gather

pytestmark = pytest.mark.django_db


@pytest.fixture
def pings(monkeypatch):
    sent = []
    monkeypatch.setattr(presence, "ping", lambda campaign_id, **audience: sent.append(audience))
    return sent


def test_a_seat_is_awake_while_any_process_serves_it_and_only_changes_ping(pings):
    alice = gather().alice
    seen = []
    for process, seats in [("a", {alice.id}), ("b", {alice.id}), ("a", set()), ("b", set())]:
        presence.record(process, {alice.campaign_id: seats})
        seen.append((fresh(alice).awake, len(pings)))
    assert seen == [(True, 1), (True, 1), (True, 1), (False, 2)]
    assert pings == [{"players": False}] * 2


def test_the_word_of_a_crashed_process_lapses_and_another_tells_the_gm(pings):
    alice = gather().alice
    Seat.objects.filter(id=alice.id).update(awake_leases={"crashed": int(time.time()) - 1})
    assert not fresh(alice).awake
    presence.record("survivor", {alice.campaign_id: set()})
    assert (fresh(alice).awake_leases, len(pings)) == ({}, 1)


def test_many_seats_are_written_together(pings, django_assert_num_queries):
    parties = [gather() for _ in range(5)]
    served = {party.gwen.campaign_id: {party.gwen.id, party.alice.id} for party in parties}
    with django_assert_num_queries(5):  # Read, savepoint, lock, write, release.
        presence.record("a", served)
    assert sum(seat.awake for seat in Seat.objects.all()) == 10


@pytest.mark.django_db(transaction=True)
def test_a_seat_that_play_has_locked_is_left_for_later():
    party = gather()

    def record():
        try:
            return presence.record("a", {party.gwen.campaign_id: {party.alice.id, party.bruno.id}})
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as thread, transaction.atomic():
        Seat.objects.select_for_update().get(id=party.alice.id)
        assert thread.submit(record).result(timeout=10) == {party.gwen.campaign_id}
    assert (fresh(party.alice).awake, fresh(party.bruno).awake) == (False, True)

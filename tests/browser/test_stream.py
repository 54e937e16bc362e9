"""The stream as the real server sends it."""

import contextlib
import itertools
import threading
import time

import httpx
import pytest
from django.conf import settings
from django.db import connection, transaction

from palantir.campaigns import asking, links, live, seating
from palantir.campaigns.live import asgi
from palantir.campaigns.models import Seat, SeatRequest
from tests.browser.serving import PATIENCE, eventually, listeners, serving, stream_of
from tests.campaigns.cast import browser_of, fresh, gather, guest, session_of


def cookie_of(user):
    return {"Cookie": f"{settings.SESSION_COOKIE_NAME}={session_of(user)}"}


def cut_listeners():
    with connection.cursor() as cursor:
        for pid in listeners():
            cursor.execute("SELECT pg_terminate_backend(%s, 5000)", [pid])


class Ear:
    """One open stream."""

    def __init__(self, response):
        self.response = response
        self.events = (line[7:] for line in response.iter_lines() if line.startswith("event: "))

    def await_ping(self):
        deadline = time.monotonic() + PATIENCE
        assert any(event == "ping" or time.monotonic() > deadline for event in self.events)
        assert time.monotonic() < deadline, "no ping came"

    def until_end(self):
        deadline = time.monotonic() + PATIENCE
        heard = []
        for event in self.events:
            assert time.monotonic() < deadline, "the stream did not end"
            heard.append(event)
        return heard


@pytest.fixture
def party(server):
    return gather()


@pytest.fixture
def listen(server):
    """Opens a seat's stream, or a path's, on a process whose listener is already connected."""
    with httpx.Client(timeout=PATIENCE, trust_env=False) as client, contextlib.ExitStack() as stack:
        warm = set()

        def open_stream(who, *, at=server, query=""):
            if at not in warm:
                warm.add(at)
                open_stream(gather("First here").gwen, at=at).await_ping()
            path, headers = (
                (who, {}) if isinstance(who, str) else (stream_of(who) + query, cookie_of(who.user))
            )
            response = stack.enter_context(client.stream("GET", at + path, headers=headers))
            assert response.status_code == 200
            return Ear(response)

        yield open_stream


@pytest.fixture
def second_server(server):
    """Shares nothing with `server` but the database, as another process would."""
    with serving() as url:
        yield url


def table_stream(party):
    links.set_table_link(by=party.gwen, active=True)
    return f"/table/{party.campaign.table_token}/stream"


def test_a_ping_carries_nothing_and_is_never_compressed(party, listen):
    response = listen(party.alice).response
    assert response.headers["content-type"] == "text/event-stream"
    assert "gzip" in response.request.headers["accept-encoding"]
    assert "content-encoding" not in response.headers
    live.ping(party.campaign.id)
    sent = b""
    for chunk in itertools.islice(response.iter_raw(), 3):
        sent += chunk
        if b"ping" in sent:
            break
    assert sent == b"event: beat\ndata:\n\nevent: ping\ndata:\n\n"


def test_an_idle_stream_beats(party, listen, monkeypatch):
    monkeypatch.setattr(asgi, "HEARTBEAT_SECONDS", 0.01)
    ear = listen(party.alice)
    assert [next(ear.events) for _ in range(3)] == ["beat"] * 3


@pytest.mark.parametrize(
    ("players", "named", "expected"),
    [
        (True, None, {"gwen", "alice", "bruno", "table"}),
        (False, None, {"gwen"}),
        (False, "alice", {"gwen", "alice"}),
    ],
)
def test_a_ping_reaches_its_audience_and_nobody_else(
    party, listen, monkeypatch, players, named, expected
):
    monkeypatch.setattr("palantir.campaigns.live.presence.ping", lambda *_, **__: None)
    screens = vars(party) | {"table": table_stream(party), "stranger": gather("Elsewhere").gwen}
    witness = gather("Witness").gwen
    ears = {name: listen(who) for name, who in screens.items()}
    last = listen(witness)

    live.ping(party.campaign.id, players=players, seat_id=named and screens[named].id)
    with transaction.atomic():
        live.ping(party.campaign.id)
        transaction.set_rollback(True)
    # Notices arrive in order, so that all the earlier ones are out once this one is.
    live.ping(witness.campaign_id)
    last.await_ping()
    live.end_streams()

    assert {name for name, ear in ears.items() if "ping" in ear.until_end()} == expected


def test_a_tap_is_echoed_to_every_screen_but_the_one_that_made_it(party, listen):
    phone, tablet = listen(party.alice, query="?screen=her-phone"), listen(party.alice)
    tap = {"do": "prefer_dice", "real": "1", "key": "real-dice"}

    browser_of(party.alice.user).post(party.url("fight"), tap, headers={"X-Screen": "her-phone"})
    tablet.await_ping()
    live.end_streams()

    assert "ping" not in phone.until_end()


def test_outsiders_are_refused(server, party):
    def status(path, headers=None, method="GET"):
        return httpx.request(method, server + path, headers=headers, trust_env=False).status_code

    path, alice = stream_of(party.alice), cookie_of(party.alice.user)
    assert status(path) == 404
    assert status(path, cookie_of(gather("Elsewhere").gwen.user)) == 404
    assert status(path, {"Cookie": f'{settings.SESSION_COOKIE_NAME}="abcdefgh\\000"'}) == 404
    assert status("/c/%00/stream", alice) == 404
    assert status("/table/None/stream") == 404
    assert status(path, alice | {"Host": "elsewhere.example"}) == 400
    assert status(path, alice, "POST") == 405

    party.alice.user.set_password("changed on another device")
    party.alice.user.save()
    assert status(path, alice) == 404


def test_streams_hold_no_thread_and_no_connection(party, listen):
    listen(party.gwen)
    threads = threading.active_count()
    ears = [listen(party.alice) for _ in range(40)]
    live.ping(party.campaign.id)
    for ear in ears:
        ear.await_ping()
    assert threading.active_count() <= threads + 4
    assert len(listeners()) == 1

    def lent():
        pool = connection.pool.get_stats()
        return pool["pool_size"] - pool["pool_available"]

    eventually(lambda: lent() <= 2)  # This test's own, which Playwright's loop can make two.


def test_streams_end_on_every_server_when_their_right_does(party, listen, second_server):
    table = table_stream(party)
    ears = {name: listen(who, at=second_server) for name, who in vars(party).items()}
    screen = listen(table, at=second_server)

    seating.remove_seat(by=party.gwen, seat_id=party.bruno.id)
    assert "ping" not in ears["bruno"].until_end()
    asking.ask(invited_to=party.campaign, user=guest(), seat_id=party.alice.id)
    asking.answer(by=party.gwen, request_id=SeatRequest.objects.get().id, approved=True)
    ears["alice"].until_end()
    links.set_table_link(by=party.gwen, active=False)
    screen.until_end()
    ears["gwen"].await_ping()


def test_a_new_gm_hears_secret_pings_on_the_stream_that_they_had(party, listen, monkeypatch):
    monkeypatch.setattr("palantir.campaigns.live.presence.ping", lambda *_, **__: None)
    ear = listen(party.alice)
    seating.set_gm(by=party.gwen, seat_id=party.alice.id, is_gm=True)
    ear.await_ping()
    live.ping(party.campaign.id, players=False)
    ear.await_ping()


def test_a_cut_listener_comes_back_and_makes_up_for_what_it_missed(party, listen):
    alice, bruno = listen(party.alice), listen(party.bruno)
    Seat.objects.filter(id=party.bruno.id).delete()
    cut_listeners()
    alice.await_ping()
    assert "ping" not in bruno.until_end()
    live.ping(party.campaign.id)
    alice.await_ping()


def test_a_seat_is_awake_until_its_last_stream_closes(party, listen, second_server):
    here, there = listen(party.alice), listen(party.alice, at=second_server)
    eventually(lambda: len(fresh(party.alice).awake_leases) == 2)
    here.response.close()
    eventually(lambda: len(fresh(party.alice).awake_leases) == 1)
    assert fresh(party.alice).awake
    there.response.close()
    eventually(lambda: not fresh(party.alice).awake)


def test_a_stopping_server_ends_its_streams_and_takes_no_more(server, party, listen):
    ear = listen(party.alice)
    live.end_streams()
    ear.until_end()
    again = httpx.get(
        server + stream_of(party.alice), headers=cookie_of(party.alice.user), trust_env=False
    )
    assert again.status_code == 503

"""The stream, on the real server: first as bytes, then in a browser."""

import contextlib
import itertools
import threading
import time

import httpx
import pytest
import uvicorn
from django.conf import settings
from django.db import connection, transaction

from palantir.asgi import create_application
from palantir.campaigns import asking, links, live, seating
from palantir.campaigns.live import asgi, listener
from palantir.campaigns.models import Seat, SeatRequest
from palantir.hosting import web
from tests.campaigns.cast import browser_of, fresh, gather, guest

PATIENCE = 15


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


def session_of(user):
    return browser_of(user).cookies[settings.SESSION_COOKIE_NAME].value


def cookie_of(user):
    return {"Cookie": f"{settings.SESSION_COOKIE_NAME}={session_of(user)}"}


def stream_of(seat):
    return f"/c/{seat.campaign_id}/stream"


def listeners():
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT pid FROM pg_stat_activity"
            " WHERE application_name = %s AND datname = current_database()",
            [listener.APPLICATION_NAME],
        )
        return [pid for (pid,) in cursor.fetchall()]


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
    with web.listen("127.0.0.1", 0) as socket:
        running = uvicorn.Server(web.configure(create_application()))
        thread = threading.Thread(target=running.run, args=[[socket]], daemon=True)
        thread.start()
        yield f"http://127.0.0.1:{socket.getsockname()[1]}"
        live.end_streams()
        running.should_exit = True
        thread.join(timeout=30)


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


# Headless tabs are never hidden, so that the tests say when they are.
OBSERVE = """
window.seen = { pings: 0, up: null, sources: [] };
document.addEventListener("live:ping", () => seen.pings++);
document.addEventListener("live:connection", ({ detail }) => { seen.up = detail.up; });
window.EventSource = class extends EventSource {
  constructor(url) { super(url); seen.sources.push(this); }
};
window.streams = () => seen.sources.filter((source) => source.readyState === 1).length;
window.hide = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};
"""


def wait_for(tab, expression):
    eventually(lambda: tab.evaluate(expression))


@pytest.fixture
def open_tab(server, party, visitor):
    """Opens one more tab of Alice's browser, on a page that has nothing but the stream."""
    context = visitor().context
    session = {"name": settings.SESSION_COOKIE_NAME, "value": session_of(party.alice.user)}
    context.add_cookies([session | {"url": server}])
    context.add_init_script(OBSERVE)

    def new_tab():
        tab = context.new_page()
        tab.goto(party.url("my_seat"))
        tab.evaluate("(url) => { document.body.dataset.stream = url; }", stream_of(party.alice))
        tab.add_script_tag(url="/static/js/stream.js", type="module")
        wait_for(tab, "seen.up && seen.pings > 0")
        return tab

    return new_tab


def test_a_page_says_when_it_is_cut_off_and_catches_up(open_tab):
    tab = open_tab()
    tab.context.set_offline(True)
    wait_for(tab, "seen.up === false")
    tab.evaluate("seen.pings = 0")
    tab.context.set_offline(False)
    wait_for(tab, "seen.up && seen.pings > 0 && streams() === 1")


def test_a_page_replaces_a_stream_that_has_gone_silent(open_tab):
    tab = open_tab()
    # A clock that leaps ahead is what a page sees of a laptop's sleep.
    tab.evaluate(
        "() => { const now = Date.now; let leap = 0; Date.now = () => now() + (leap += 3e4); }"
    )
    wait_for(tab, "seen.sources.length > 1 && seen.sources[0].readyState === 2")


def test_a_page_whose_seat_is_gone_is_pinged_so_that_it_finds_out(party, open_tab):
    tab = open_tab()
    eventually(listeners)
    seating.remove_seat(by=party.gwen, seat_id=party.alice.id)
    wait_for(tab, "seen.sources[0].readyState === 2")
    tab.evaluate("seen.pings = 0")
    wait_for(tab, "seen.pings > 0 && seen.up === false")


def test_hidden_tabs_share_one_stream_and_all_hear_it(party, open_tab):
    tabs = [open_tab() for _ in range(3)]

    def streams():
        return [tab.evaluate("streams()") for tab in tabs]

    for tab in tabs:
        tab.evaluate("hide(true)")
    eventually(lambda: streams() == [0, 0, 1])
    for tab in tabs:
        tab.evaluate("seen.pings = 0")
    live.ping(party.campaign.id)
    for tab in tabs:
        wait_for(tab, "seen.pings > 0")

    tabs.pop().goto("about:blank")
    eventually(lambda: streams() == [0, 1])
    tabs[1].evaluate("hide(false)")
    eventually(lambda: streams() == [1, 1])

"""The script that holds a page's stream."""

import pytest

from palantir.campaigns import live, seating
from tests.browser.hands import sign_in
from tests.browser.serving import eventually, listeners, stream_of
from tests.campaigns.cast import gather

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
def party(server):
    return gather()


@pytest.fixture
def open_tab(party, visitor):
    """Opens one more tab of Alice's browser, on a page that has nothing but the stream."""
    context = visitor().context
    sign_in(context, party.alice.user)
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

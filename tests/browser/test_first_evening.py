"""A GM and two players, from the landing page to the last wolf, each in their own browser."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from combat.palantir.forecasts.desk import DESK
from palantir.campaigns import acts
from tests.browser.hands import button, member, now, settled, sit, tap, type_over
from tests.play.cast import Evening

SHEET = re.compile(r"/heroes/\w+/$")
COUNT_GESTURES = """
for (const kind of ["pointerdown", "input"]) addEventListener(kind, ({ target }) => {
  const made = JSON.parse(sessionStorage.gestures ?? "[]");
  sessionStorage.gestures = JSON.stringify([...made, [kind, target.name]]);
}, true);
"""


class Fate:
    """The heroes are rolled at random, so the fate die alone decides: 12 kills and 2 fails."""

    face = 12

    def roll(self, dice, who):
        return [{"fate": self.face, "damage": die.sides}.get(die.role, 1) for die in dice]


@contextmanager
def at_most(page, *, taps, fields=0):
    page.evaluate("sessionStorage.gestures = '[]'")
    yield
    made = page.evaluate("JSON.parse(sessionStorage.gestures)")
    assert 0 < sum(kind == "pointerdown" for kind, _ in made) <= taps
    assert len({name for kind, name in made if kind == "input"}) <= fields


def join(page, invitation, name):
    """Gives the name of the hero that they roll."""
    page.add_init_script(COUNT_GESTURES)
    page.goto(invitation)
    with at_most(page, taps=4, fields=1):
        page.get_by_label("Your name").tap()
        page.keyboard.type(name)
        button(page, "Join the table").tap()
        button(page, "Roll me a hero").tap()
        page.wait_for_url(SHEET)
        button(page, "Roll Strength").tap()
        expect(page.get_by_role("region", name="Latest roll")).to_contain_text("rolls Strength")
    return page.get_by_role("heading", level=1).inner_text()


def attack(page, wolf):
    with at_most(page, taps=2):
        tap(now(page), f"Attack {wolf}")
        if button(page, "Roll damage").is_visible():  # a small weapon could still be broken
            tap(page, "Roll damage")


def hand_over(page, name):
    with at_most(page, taps=1):
        tap(page, f"Hand over to {name}")


def endurance(page, name):
    return member(page, name).get_by_role("textbox", name="Endurance")


def test_a_table_opens_joins_and_fights_a_wolf_pack_to_the_end(visitor, monkeypatch, request):
    request.addfinalizer(DESK.close)
    gm, alice, bruno = visitor(), visitor(phone=True), visitor(phone=True)
    gm.goto("/")
    gm.get_by_role("link", name="New campaign").click()
    gm.get_by_label("Campaign name").fill("The Grey Marches")
    gm.get_by_label("Your name").fill("Gwen")
    button(gm, "Open the campaign").click()
    gm.get_by_role("link", name="Invite players").click()
    invitation = gm.get_by_label("Invitation link").input_value()
    gm.get_by_role("link", name="Table", exact=True).click()

    ana, bo = join(alice, invitation, "Alice"), join(bruno, invitation, "Bruno")
    expect(member(gm, ana)).to_contain_text("Alice")
    expect(member(gm, bo)).to_contain_text("Bruno")

    monkeypatch.setattr(acts, "SYSTEM_DICE", fate := Fate())
    gm.get_by_role("link", name="Fight", exact=True).click()
    gm.get_by_role("link", name="New fight").click()
    gm.wait_for_load_state()
    for _ in range(3):
        button(gm, "Wolf").click()
    button(gm, "Start").click()
    gm.wait_for_url("**/fight")

    # Round 1. The players never leave their sheets.
    tap(gm, f"Hand over to {ana}")
    expect(now(alice)).to_contain_text("Your turn")
    attack(alice, "Wolf 1")
    expect(endurance(gm, "Wolf 1")).to_be_visible()
    expect(member(gm, "Wolf 1")).to_contain_text("Dead")
    hand_over(alice, "Wolf 2")

    fate.face, unhurt = 2, int(endurance(gm, bo).input_value())
    tap(now(gm), f"Attack {bo}")
    expect(now(bruno)).to_contain_text(f"Wolf 2 attacks {bo}")
    with at_most(bruno, taps=1):
        tap(now(bruno), "Dodge")
    expect(bruno.get_by_role("region", name="Latest roll")).to_contain_text("Failure")
    left = bruno.get_by_role("textbox", name="Endurance", exact=True).input_value()
    assert int(left) < unhurt
    expect(endurance(gm, bo)).to_have_value(left)

    # The GM changes a number, and the players get it in words.
    alice.get_by_role("link", name="Fight", exact=True).click()
    expect(member(alice, "Wolf 3")).to_contain_text("Unhurt")
    type_over(gm, "Endurance, Wolf 3", "1")
    expect(member(alice, "Wolf 3")).to_contain_text("Staggering")
    assert re.findall(r"\d+", member(alice, "Wolf 3").inner_text()) == ["3"]

    fate.face = 12
    tap(gm, f"Hand over to {bo}")
    attack(bruno, "Wolf 2")
    hand_over(bruno, "Wolf 3")

    # The GM can answer for a player, and take a slip back.
    tap(now(gm), f"Attack {ana}")
    expect(now(alice)).to_contain_text(f"Wolf 3 attacks {ana}")
    tap(now(gm), "Dodge")
    expect(alice.get_by_role("button", name="Dodge")).to_have_count(0)
    tap(gm, f"Hand over to {bo}")
    expect(now(bruno)).to_contain_text("Your turn")
    tap(gm, "Undo", exact=True)
    expect(bruno.get_by_text("Your turn")).to_have_count(0)

    # Round 2
    tap(gm, f"Hand over to {ana}")
    attack(alice, "Wolf 3")
    expect(now(gm)).to_contain_text("No enemy is left standing")
    tap(now(gm), "End the fight")
    for page in (gm, alice):
        expect(
            page.get_by_role("heading", name="The fight is over, after 2 rounds")
        ).to_be_visible()


@pytest.mark.usefixtures("shipped_static")
def test_a_first_visit_to_any_play_screen_is_light(visitor):
    """`visitor` itself fails a test in which a page asks another host for anything."""
    table = Evening()
    table.start("wolf", "wolf", "wolf")
    screens = [(table.gwen, "fight"), (table.gwen, "campaign"), (table.alice, "journal")]
    screens += [(table.alice, "sheet", table.ana), (table.alice, "bag", table.ana)]
    for seat, *route in screens:
        page = sit(visitor(phone=True, locale="fr"), seat, table.url(*route))
        page.evaluate("document.fonts.ready")
        settled(page)
        sizes = page.evaluate(
            "Object.fromEntries(performance.getEntries().map((e) => [e.name, e.transferSize ?? 0]))"
        )
        assert any(name.endswith(".woff2") and size > 1000 for name, size in sizes.items())
        assert sum(sizes.values()) <= 120_000, route
        page.close()

"""Four heroes against a troll, six goblins, and a dragon that nobody has seen yet."""

import re
from collections import Counter, defaultdict
from functools import partial

import pytest
from playwright.sync_api import expect

from palantir.asgi import create_application
from palantir.campaigns import acts, links
from palantir.rules.palantir.prompts import Defence
from tests.browser import serving
from tests.browser.hands import button, dialog, member, now, settled, sit, tap, type_over
from tests.play.cast import Evening
from tests.rules.palantir.cast import group, hero

COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => { window.taps += 1 }, true)"
TROLL = "Marsh Troll"
SECRETS = ("dragon", "smaug", "breath", "in hiding")


@pytest.fixture
def wire(monkeypatch):
    """Every byte that the server sends, static files aside, by user agent and by path."""
    sent = defaultdict(lambda: defaultdict(bytes))

    def tapped():
        application = create_application()

        async def listening(scope, receive, send):
            if scope["type"] != "http" or scope["path"].startswith("/static/"):
                return await application(scope, receive, send)
            headers = dict(scope["headers"])
            headers.pop(b"accept-encoding", None)
            heard = sent[headers[b"user-agent"].decode()]

            async def record(message):
                heard[scope["path"]] += message.get("body", b"")
                heard["headers"] += repr(message.get("headers", "")).encode()
                await send(message)

            return await application(scope | {"headers": list(headers.items())}, receive, record)

        return listening

    monkeypatch.setattr(serving, "create_application", tapped)
    return sent


class Fate:
    """The fate die decides every roll: 11 succeeds and 2 fails. Other dice show 3."""

    face = 11

    def roll(self, dice, who):
        return [self.face if die.role == "fate" else 3 for die in dice]


def endurance(page, name):
    return member(page, name).get_by_role("textbox", name="Endurance")


def more_for(page, name):
    button(page, f"More for {name}").click()
    return dialog(page)


def close(page):
    settled(page)
    page.keyboard.press("Escape")
    expect(dialog(page)).to_have_count(0)


def assert_no_dragon(wire, dragon):
    for who in ("alice", "bruno", "tv"):
        everything = b"".join(wire[who].values()).lower()
        assert b"goblin 6" in everything
        assert not [word for word in (dragon, *SECRETS) if word.encode() in everything]
        (stream,) = (sent for path, sent in wire[who].items() if "/stream" in path)
        assert b"ping" in stream
        assert not re.sub(rb"event: (ping|beat)\ndata:\n|retry: \d+|\n", b"", stream)
    assert all(word.encode() in b"".join(wire["gm"].values()).lower() for word in SECRETS)


def test_four_heroes_meet_a_troll_six_goblins_and_a_hidden_dragon(wire, visitor, monkeypatch):
    monkeypatch.setattr(acts, "SYSTEM_DICE", fate := Fate())
    table = Evening()
    table.add(table.alice, hero("Cy", "axe", strength=2, dexterity=1, mind=2))
    table.add(table.bruno, hero("Di", "sword", strength=2, dexterity=1, constitution=2))
    *_, dragon = table.start(
        "troll", group("goblin", 6), group("dragon", hidden=True), loot_coins=102
    )
    links.set_table_link(by=table.gwen, active=True)
    table.campaign.refresh_from_db()

    visitor = partial(visitor, reduced_motion="reduce")  # four screens of tumbling dice are slow
    gm = sit(visitor(user_agent="gm"), table.gwen, table.url("fight"))
    alice = sit(visitor(phone=True, user_agent="alice"), table.alice, table.url("fight"))
    bruno = sit(visitor(phone=True, user_agent="bruno"), table.bruno, table.url("sheet", table.bo))
    tv = visitor(user_agent="tv")
    tv.goto(f"/table/{table.campaign.table_token}")

    # Round 1. The GM meddles with the dragon, and sets the troll alight.
    tap(now(alice), "Hand over to Ana")
    tap(now(alice), f"Attack {TROLL}")
    expect(endurance(gm, TROLL)).to_have_value("22")
    type_over(gm, "Endurance, Dragon", "-4")
    more_for(gm, "Dragon").get_by_role("textbox", name="Name").first.fill("Smaug")
    tap(dialog(gm), "Rename")
    expect(member(gm, "Smaug")).to_be_visible()
    gm.keyboard.press("u")
    expect(endurance(gm, "Dragon")).to_have_value("26")
    more_for(gm, TROLL).get_by_text("Ongoing damage").click()
    dialog(gm).get_by_label("Die").select_option("4")
    tap(dialog(gm).locator("#add-ongoing"), "Add")
    close(gm)
    expect(member(tv, TROLL)).to_contain_text("Fire Δ4")

    tap(now(alice), "Hand over to Bo")
    tap(now(bruno), "Attack Goblin 6")
    expect(now(gm)).to_contain_text("Does their nerve hold?")
    tap(now(gm), "Fight on")

    # Six goblins attack, each where the GM wants.
    gm.evaluate(COUNT_TAPS)
    tap(gm, "Hand over to Goblin 1")
    button(now(gm), "Attack together").click()
    dialog(gm).get_by_label("Sneaky").check()
    for goblin in ("Goblin 5", "Goblin 6"):
        dialog(gm).get_by_role("radiogroup", name=goblin).get_by_label("Di").check()
    tap(dialog(gm), "Attack")
    assert 0 < gm.evaluate("taps") <= 8
    queued = [table.hero(each.hero).name for each in table.state.waiting_on(Defence)]
    assert Counter(queued) == {"Ana": 2, "Bo": 2, "Cy": 2, "Di": 6}
    expect(now(tv)).to_contain_text("Defending: Ana, Bo, Cy, Di")
    expect(now(alice)).to_contain_text("1 more attack to come")
    tap(now(alice), "Parry with the shield")
    expect(now(gm)).to_contain_text("Sneaky")
    tap(now(gm), "Roll them all")
    expect(alice.get_by_role("button", name="Dodge")).to_have_count(0)

    # The troll burns instead of healing, and fells Bo. Cy comes to the rescue.
    tap(gm, f"Hand over to {TROLL}")
    expect(endurance(gm, TROLL)).to_have_value("19")
    fate.face = 2
    tap(now(gm), "Attack Bo")
    tap(now(bruno), "Dodge")
    tap(bruno, "Accept")
    expect(endurance(gm, "Bo")).to_have_value("2")
    tap(now(gm), "Attack Bo")
    tap(now(bruno), "Dodge")
    expect(gm.get_by_text("Still choosing: Bo")).to_be_visible()
    tap(gm, "Hand over to Cy")
    expect(member(tv, "Bo")).to_contain_text("Unconscious · 3 rounds left")
    tap(now(alice), "Stabilise Bo")
    tap(now(alice), "Hand over to Di")
    fate.face = 11
    button(now(bruno), "Other actions").click()
    tap(dialog(bruno), "Push")
    expect(member(tv, TROLL)).to_contain_text("Pushed")

    # Round 2 opens with the wrong one, and the GM takes it back.
    tap(now(bruno), f"Hand over to {TROLL}")
    expect(tv.locator("header").last).to_contain_text("Round 2")
    expect(endurance(gm, TROLL)).to_have_value("16")
    tap(gm, "Undo", exact=True)
    expect(tv.locator("header").last).to_contain_text("Round 1 · 10 of 10 have acted")
    expect(endurance(gm, TROLL)).to_have_value("19")
    tap(now(bruno), "Hand over to Cy")
    tap(now(alice), "First aid for Bo")
    expect(endurance(gm, "Bo")).to_have_value("3")

    bruno.goto(table.url("journal"))
    assert_no_dragon(wire, dragon)

    tap(gm, "Reveal Dragon")
    expect(member(tv, "Dragon")).to_contain_text("Hurt")
    tap(now(alice), "Hand over to Dragon")
    button(now(gm), "Fire Breath").click()
    dialog(gm).get_by_label("Bo", exact=True).uncheck()
    tap(dialog(gm), "Unleash it")
    expect(now(bruno)).to_contain_text("Fire Breath bears down on Di")
    tap(now(bruno), "Dodge")
    fate.face = 2
    expect(now(gm)).not_to_contain_text("on Di")
    tap(now(gm), "Roll them all")
    left = {each.name: each.endurance for each in table.state.party}
    assert left == {"Ana": 7, "Bo": 3, "Cy": 1, "Di": 16}

    tap(gm, "End", exact=True)
    expect(alice.get_by_role("heading", name="The fight is over, after 2 rounds")).to_be_visible()
    tap(now(gm), "Split the loot")
    assert [each.coins for each in table.state.party] == [25] * 4
    assert table.state.stash.coins == 2

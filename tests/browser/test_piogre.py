"""PIOGRE's full edition, from a first visit through a sequence to a new level."""

from playwright.sync_api import expect

from combat import encounters
from tests.browser.hands import button, dialog, member, now, sit, tap, type_over
from tests.play.cast import Gathering
from tests.rules.piogre.cast import d


def choose(page, label):
    page.get_by_role("radio", name=label).first.check()


def onward(page, heading):
    button(page, "Next").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(heading)


def make_ana(page):
    page.get_by_role("link", name="Make or bring a hero").click()
    page.get_by_role("link", name="Step by step").click()
    choose(page, "Combat")
    button(page, "melee").click()
    expect(page.locator("#tally")).to_have_text("Combat [melee] +1")
    onward(page, "Instinct")
    button(page, "Next").click()
    expect(page.get_by_text("Choose one.")).to_be_visible()
    choose(page, "Powerful")
    onward(page, "Body and mind")
    choose(page, "Body 2")
    onward(page, "Trait")
    choose(page, "Hardy")
    onward(page, "Species")
    onward(page, "Name")
    page.get_by_role("textbox", name="Name").fill("Ana")
    button(page, "Create the hero").click()
    expect(page.locator(".endurance")).to_contain_text("/ 7")


def test_from_creation_through_a_sequence_to_a_new_level(visitor, dice):
    table = Gathering("piogre")
    encounters.prepare(seat=table.gwen, name="The toll", creatures={"bandit": 1})
    alice = sit(visitor(phone=True), table.alice, table.url())
    make_ana(alice)
    result = alice.locator(".result")

    choose(alice, "5 Hard")
    expect(button(alice, "Athletics")).to_contain_text("against 5 · 36%")
    dice(d(4, 4))
    tap(alice, "Athletics")
    expect(result).to_contain_text("Critical success!")
    expect(alice.get_by_role("textbox", name="Heroism")).to_have_value("2")
    expect(button(alice, "Athletics")).to_contain_text("against 4 · 50%")

    gwen = sit(visitor(), table.gwen, table.url("fight"))
    button(gwen, "Start", exact=True).click()
    dice(f"{d(3, 1)}; {d(5, 2)}")
    tap(now(gwen), "Roll for order")
    tap(now(alice), "Roll for order")
    tap(now(gwen), "Begin")

    # Two powerful intentions, of which one is her instinct: 1 harder, and all three of her points.
    alice.get_by_role("checkbox", name="Powerful instinct").check()
    alice.get_by_role("checkbox", name="Powerful ×2").check()
    expect(button(now(alice), "Bandit")).to_contain_text("against 4")
    dice(d(3, 6))
    tap(now(alice), "Bandit")
    expect(member(gwen, "Bandit").get_by_role("textbox")).to_have_value("3")
    expect(button(now(alice), "Move")).to_contain_text("costs 1 endurance")
    tap(now(alice), "End the turn")

    # The GM throws real dice, and the hit takes Ana below 0.
    type_over(gwen, "Endurance, Ana", "0")
    now(gwen).get_by_text("Options").click()
    gwen.get_by_role("checkbox", name="Real dice this time").check()
    tap(now(gwen), "Ana")
    gwen.get_by_role("group", name="Main die").get_by_role("radio", name="5").check()
    gwen.get_by_role("group", name="Critical die").get_by_role("radio", name="2").check()
    button(gwen, "Name it").click()
    dialog(gwen).get_by_role("textbox", name="The wound").fill("Cracked rib")
    tap(dialog(gwen), "Save")
    expect(alice.locator(".conditions")).to_contain_text("Cracked rib")
    tap(now(gwen), "End the turn")

    # Heroism needs no dice, and the next test starts plain again.
    type_over(gwen, "Endurance, Bandit", "-3")
    expect(now(alice)).to_contain_text("2 AP")
    alice.get_by_role("checkbox", name="Heroism").check()
    tap(now(alice), "Bandit")
    expect(result).to_contain_text("Bandit falls unconscious.")
    tap(now(gwen), "End the fight")

    gwen.goto(table.url())
    button(gwen, "Grant a level").click()
    tap(dialog(gwen), "Grant a level")
    button(alice, "Level 2 is yours to take").click()
    tap(dialog(alice), "Take the level")
    expect(dialog(alice)).to_contain_text("Fill this in.")
    button(dialog(alice), "By practice").click()
    tap(dialog(alice), "Take the level")
    expect(button(alice, "Combat [melee] +2")).to_contain_text("against 4")
    expect(gwen.locator(".journal")).to_contain_text("Ana reaches level 2")

"""The dice tray, a counter, a handout and the journal's search, on live screens."""

from playwright.sync_api import expect

from tests.browser.hands import button, dialog, sit, tap
from tests.play.cast import Evening


def test_the_aids_reach_the_whole_table(visitor, dice):
    table = Evening()
    gm = sit(visitor(), table.gwen, table.url())
    phone = sit(visitor(phone=True), table.alice, table.url())

    dice("tray 5 2; tray 1")
    tap(phone, "Dice tray")
    dialog(phone).get_by_label("Any roll").fill("2d")
    tap(dialog(phone), "Roll", exact=True)
    expect(dialog(phone).get_by_role("alert").first).to_contain_text("“2d” is not a roll")
    dialog(phone).get_by_label("Any roll").fill("2d6−1")
    tap(dialog(phone), "Roll", exact=True)
    expect(gm.get_by_role("complementary")).to_contain_text("Alice rolls 2d6−1: 6")
    tap(dialog(phone), "Δ8")
    expect(dialog(phone)).to_contain_text("down to Δ6")
    tap(dialog(phone), "Close")

    tap(gm, "New counter")
    dialog(gm).get_by_label("Theme").fill("Alarm")
    dialog(gm).get_by_label("Thresholds").fill("2: dogs bark")
    tap(dialog(gm), "Start the counter")
    tap(gm, "Raise Alarm")
    expect(phone.get_by_role("list", name="Counters")).to_contain_text("dogs bark")

    gm.get_by_role("link", name="Notes").click()
    gm.get_by_role("link", name="New note").click()
    gm.get_by_label("Title").fill("A torn letter")
    gm.get_by_label("Text").fill("Trust **nobody**")
    gm.reload()
    expect(gm.get_by_label("Text")).to_have_value("Trust **nobody**")
    button(gm, "Save").click()
    button(gm, "Alice").click()
    expect(phone.locator(".handout strong")).to_have_text("nobody")
    button(phone, "Put it away").click()
    expect(phone.locator(".handout")).to_have_count(0)

    gm.goto(table.url("journal"))
    gm.get_by_role("searchbox").fill("DOGS")
    expect(gm.get_by_role("main").get_by_role("listitem")).to_have_count(1)

"""A GM makes the game their own, through the pages alone."""

import re

from playwright.sync_api import expect

from tests.browser.hands import button, dialog, sit, tap
from tests.browser.inspector import assert_usable
from tests.play.cast import Evening


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def open_house_rules(gm, table):
    sit(gm, table.gwen, table.url())
    follow(gm, "More")
    follow(gm, "House rules")


def save(gm, name="Save"):
    button(gm, name, exact=True).click()
    expect(gm.get_by_role("status")).to_contain_text("saved")


def test_corruption_changes_a_roll_and_travels_then_madness_and_a_mishap(visitor, dice, tmp_path):
    table, second = Evening(), Evening()
    gm = visitor()
    ana = sit(visitor(phone=True), table.alice, table.url("sheet", table.ana))
    strength, result = ana.locator("#roll-strength"), ana.locator(".result")
    expect(strength).to_contain_text("50%")

    # The essence and its condition
    open_house_rules(gm, table)
    follow(gm, "New condition")
    gm.get_by_label("Name", exact=True).fill("Corrupted")
    gm.get_by_label("It disfavours").check()
    save(gm)
    follow(gm, "New essence")
    gm.get_by_label("Name", exact=True).fill("Corruption")
    gm.get_by_label("Points when full").fill("2")
    gm.get_by_label("Condition when it is empty").fill("Corrupted")
    assert_usable(gm)
    save(gm)
    gm.get_by_label("Hope and Torment").check()
    gm.get_by_label("Sorcery").check()
    save(gm, "Save the options")
    follow(gm, "New spell")
    gm.get_by_label("Name", exact=True).fill("Witchlight")
    save(gm)

    # It changes a roll
    tap(ana, "Corruption −1")
    tap(ana, "Corruption −1")
    expect(ana.locator(".conditions")).to_contain_text("Corrupted")
    expect(strength).to_contain_text("10%")
    dice("fate 11 9, bravery 4 3, malus 6")
    tap(ana, "Roll Strength")
    expect(result).to_contain_text(re.compile(r"10\s+against 14\s+Failure"))

    # To a second campaign
    with gm.expect_download() as download:
        follow(gm, "Export the pack")
    download.value.save_as(tmp_path / "pack.json")
    open_house_rules(gm, second)
    follow(gm, "Import a pack")
    gm.get_by_label("The pack’s file").set_input_files(tmp_path / "pack.json")
    button(gm, "Import").click()
    expect(gm.locator("#essences")).to_contain_text("2 points · when empty: Corrupted")
    gm.goto(second.url("sheet", second.bo))
    expect(gm.get_by_role("textbox", name="Essence, Corruption")).to_have_value("2")

    # A spell, and its mishap
    tap(gm, "Give a catalyst")
    tap(dialog(gm), "Give it to Bo")
    dice("fate 2, bravery 1 1; mishap 4")
    tap(gm, "Cast Witchlight")
    expect(gm.locator(".result")).to_contain_text("Mishap for Bo: Off Balance")
    expect(gm.locator("#roll-mind")).to_contain_text("29%")
    assert_usable(gm)

    # Four crises, and madness
    sit(gm, table.gwen, table.url())
    for crises, hope in enumerate((10, 8, 6, 4, 4)):
        for sides in range(hope, 2, -2):
            dice("usage 1")
            tap(ana, re.compile(rf"Roll hope\s*Δ{sides}"))
        if crises < 4:
            expect(ana.locator(".conditions")).to_contain_text("Tormented")
            dice("panic 4; rounds 2")
            tap(gm, "Start the crisis")
            expect(result).to_contain_text(f"That was crisis {crises + 1} of 4")
    expect(ana.get_by_role("heading", name="Ana is lost to madness")).to_be_visible()
    dice("madness 2")
    tap(ana, "Roll on the madness table")
    expect(result).to_contain_text("The end of Ana: The Hermit")

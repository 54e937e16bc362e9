"""A GM who touches no mouse, and what a screen reader would tell them."""

from playwright.sync_api import expect

from palantir.campaigns import asking
from tests.browser.hands import dialog, now, settled, sit
from tests.campaigns.cast import fresh, guest
from tests.play.cast import Evening
from tests.rules.palantir.cast import group


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        settled(page)


def tab_to(page, target):
    for _ in range(40):
        press(page, "Tab")
        if target.evaluate("(element) => element.contains(document.activeElement)"):
            return
    raise AssertionError(f"Tab never reaches {target}")


def confirm(page, key):
    press(page, key)
    expect(dialog(page)).to_be_visible()
    press(page, "Enter")


def announced(page):
    """The live regions, as the accessibility tree has them."""
    return "".join(region.aria_snapshot() for region in page.locator("[aria-live]").all())


def test_a_whole_fight_by_keyboard_with_its_rolls_and_prompts_announced(visitor, dice):
    table = Evening()
    table.start(group("wolf", 2), loot_coins=10)
    gm = sit(visitor(), table.gwen, table.url("fight"))

    dice("fate 11, bravery 3 3; damage 4")
    press(gm, "c", "Tab", "Enter", "2")
    assert "attacks" in announced(gm)
    assert announced(gm).count("4 damage") == 1
    assert "11 on a d12, 3 on a d6" in announced(gm)

    press(gm, "2")
    expect(now(gm).get_by_role("heading")).to_be_focused()
    expect(now(gm)).to_contain_text("Wolf 1 is acting")
    confirm(gm, "g")
    assert "Defences to roll" in announced(gm) + gm.locator(":focus").inner_text()
    dice("fate 11, bravery 3 3; fate 11 11, bravery 3 3")
    press(gm, "b", "u", "u")
    expect(now(gm)).to_contain_text("Wolf 1 is acting")

    # Real dice: the arrows pass over faces without sending them.
    table.tap(table.gwen, "prefer_dice", real=1)
    press(gm, "2")
    press(gm, "1")
    expect(now(gm)).to_contain_text("Roll, and tap what you got")
    for die in now(gm).get_by_role("group").all():
        tab_to(gm, die)
        press(gm, *["ArrowLeft"] * 2)
    press(gm, "Enter")
    assert "21 against 14" in announced(gm)

    confirm(gm, "e")
    expect(now(gm)).to_contain_text("The fight is over")
    press(gm, "1")
    assert (table.state.fight, table.hero(table.ana).coins) == (None, 5)


def test_a_digit_meant_for_the_fight_gives_nobody_a_seat(visitor):
    table = Evening()
    table.start("wolf")
    asking.ask(invited_to=table.campaign, user=guest(), seat_id=table.bruno.id)
    page = sit(visitor(), table.gwen, table.url("fight"))

    page.keyboard.press("1")

    expect(page.get_by_role("heading", name="Ana is acting")).to_be_visible()
    assert fresh(table.bruno).user == table.bruno.user


def test_shortcuts_can_be_turned_off_for_good(visitor):
    table = Evening()
    table.start("wolf")
    page, started = sit(visitor(), table.gwen, table.url("fight")), table.last
    page.get_by_role("button", name="No keyboard shortcuts").click()
    page.reload()

    press(page, "1")
    press(page, "u")
    assert table.last == started

    page.get_by_role("button", name="No keyboard shortcuts", pressed=True).click()
    press(page, "1")
    assert table.state.acting.name == "Ana"

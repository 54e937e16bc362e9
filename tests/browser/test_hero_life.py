"""One hero, by tapping alone, from the first step of creation to level 6 and a file."""

import re
from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from characters.models import Character
from palantir.campaigns.screens import state_of
from tests.browser.hands import button, dialog, member, now, sit, tap, type_over
from tests.play.cast import Evening

SHEET = re.compile(r"/c/\w+/heroes/\w+/$")


def go(page, tab):
    page.get_by_role("link", name=tab, exact=True).first.click()
    page.wait_for_load_state()


def number(page, label):
    return page.get_by_role("textbox", name=label, exact=True).first


def create(page):
    """FOR 2, DEX 1, CON 1, ESP 2, and nothing in the bag."""
    page.get_by_role("link", name="Step by step").click()
    page.get_by_label("Rangers of the North").check()
    button(page, "Next").click()
    for field, row in (("Background 1", 2), ("Background 2", 3)):
        page.get_by_label(field).select_option(index=row)
    button(page, "Next").click()
    expect(page.get_by_role("heading", name="Traits and desires")).to_be_visible()
    button(page, "Next").click()
    chances = {"Strength": "50%", "Dexterity": "38%", "Constitution": "38%", "Mind": "50%"}
    for attribute, chance in chances.items():
        page.get_by_role("radiogroup", name=attribute).get_by_label(chance).check()
    button(page, "Next").click()
    page.get_by_label("Riposte").check()
    page.get_by_label("World Lore").check()
    for heading in ("Arc and bonds", "Equipment"):
        button(page, "Next").click()
        expect(page.get_by_role("heading", name=heading, level=1)).to_be_visible()
    button(page, "Next").click()
    page.get_by_label("Your hero’s name").fill("Maëlis")
    button(page, "Create the hero").click()
    page.wait_for_url(SHEET)


def shop_until_overloaded(page):
    go(page, "Bag")
    tap(page, "Shop")
    shop = dialog(page)
    shop.locator("summary", has_text="Weapons").click()
    tap(shop, "Buy Sword")
    for ware in ("Mule", "Rations", *["Rope"] * 11):
        shop.get_by_label("Search").fill(ware)
        tap(shop, f"Buy {ware}")
    expect(shop.get_by_role("status")).to_contain_text("Purse 60 c · Load 13 / 12")
    expect(shop.get_by_role("status")).to_contain_text("Exhausted")
    tap(shop, "Close")
    go(page, "Sheet")
    expect(button(page, "Roll Strength")).to_contain_text("10%")

    go(page, "Bag")
    tap(page, "Rope")
    tap(dialog(page), "Mule")
    tap(page.locator("#slots"), "Rope")
    tap(dialog(page), "Sell")
    expect(number(page, "Coins")).to_have_value("62")
    go(page, "Sheet")
    expect(button(page, "Roll Strength")).to_contain_text("50%")


def go_hungry_and_eat(page, gm, dice):
    tap(gm, "New day")
    expect(button(page, "Conditions")).to_contain_text("Hungry")
    dice("usage 2")
    tap(page, "Eat")
    expect(page.get_by_role("main")).to_contain_text("down to Δ4")
    expect(button(page, "Conditions")).not_to_contain_text("Hungry")


def fall(page, gm, dice):
    type_over(page, "Endurance", "-3")
    tap(gm, "Peril")
    dialog(gm).get_by_label("Maëlis").check()
    tap(dialog(gm), "9 m")
    dice("fate 2, bravery 1; damage 11; countdown 3")
    tap(now(page), "Roll Constitution")
    expect(number(page, "Endurance")).to_have_value("0")
    expect(member(gm, "Maëlis")).to_contain_text("Unconscious · 3 rounds left")


def be_tended_and_rest(page, friend, dice):
    tap(friend, "Stabilise Maëlis")
    dice("fate 11, bravery 2 3; healing 4")
    tap(friend, "First aid for Maëlis")
    expect(number(page, "Endurance")).to_have_value("4")
    expect(button(page, "Conditions")).to_contain_text("No conditions")

    dice("healing 3")
    for length, endurance, gain in (("Short rest", "8", 4), ("Long rest", "13", 5)):
        tap(page, "Rest", exact=True)
        tap(dialog(page), length)
        expect(number(page, "Endurance")).to_have_value(endurance)
        expect(
            page.get_by_role("main").get_by_text(f"regains {gain} endurance")
        ).to_be_in_viewport()


def reach_level_6(page, gm):
    tap(gm, "Grant XP")
    dialog(gm).get_by_label("XP", exact=True).fill("50")
    tap(dialog(gm), "Grant")
    tap(page, "Level 2 is yours")
    for level, attribute, talent in (
        (2, "Strength 2 → 3 50% → 61%", "Precise Strike"),
        (3, "Constitution", "Enduring"),
        (4, "Constitution", None),
        (5, "Charisma", "Silver Tongue"),
        (6, "Strength", "Magic Sense"),
    ):
        expect(dialog(page).get_by_role("heading")).to_have_text(f"Level {level}")
        for choice in filter(None, (attribute, talent)):
            dialog(page).get_by_role("radio", name=re.compile(f"^{choice}")).check()
        tap(dialog(page), "Take the level")
    expect(dialog(page)).to_have_count(0)
    expect(page.locator("#heading")).to_contain_text("level 6")
    expect(number(page, "Endurance")).to_have_value("19")


def on_paper(page):
    go(page, "Story")
    go(page, "Print")
    sides = PdfReader(BytesIO(page.pdf(prefer_css_page_size=True))).pages
    page.go_back()
    return [side.extract_text() for side in sides]


def test_a_hero_lives_from_creation_to_level_6_and_on_to_another_table(visitor, dice):
    table = Evening()
    page = sit(visitor(phone=True), table.alice, table.url("new_hero"))
    friend = sit(visitor(phone=True), table.bruno, table.url("sheet", table.bo))
    gm = sit(visitor(), table.gwen, table.url())
    table.tap(table.bruno, "eat", hero=table.bo, free=1)

    create(page)
    shop_until_overloaded(page)
    go_hungry_and_eat(page, gm, dice)
    fall(page, gm, dice)
    be_tended_and_rest(page, friend, dice)
    reach_level_6(page, gm)

    front, back = printed = on_paper(page)
    assert all(word in front + back for word in ("Maëlis", "Silver Tongue", "Mule", "Δ4"))
    with page.expect_download() as download:
        page.get_by_role("link", name="Export to a file").click()

    stranger = visitor(phone=True)
    stranger.goto("/heroes/import")
    stranger.get_by_label("The hero’s file").set_input_files(download.value.path())
    button(stranger, "Import").click()
    stranger.wait_for_url(SHEET)
    assert on_paper(stranger) == printed
    copy = Character.objects.exclude(campaign=table.campaign).get()
    hero = state_of(copy.campaign).heroes[copy.id]
    assert (hero.level, hero.xp, hero.action_points, len(hero.talents)) == (6, 50, 4, 6)
    assert list(hero.scores.values()) == [4, 1, 3, 2, 1]


def test_a_sheet_fits_a_phone_and_a_roll_asked_behind_a_dialog_is_not_missed(visitor, dice):
    table = Evening()
    page = sit(visitor(phone=True, locale="fr"), table.alice, table.url("sheet", table.ana))
    dice("fate 5, bravery 6 1")
    page.locator("#roll-strength").tap()
    expect(button(page, "Forcer le destin")).to_be_visible()
    tabs = page.locator(".tabs").bounding_box()
    result = page.locator(".result").bounding_box()
    assert result["y"] + result["height"] <= tabs["y"]

    tap(page, "Repos", exact=True)
    expect(dialog(page)).to_be_visible()
    table.tap(table.gwen, "ask_roll", attribute="mind", heroes=table.ana)
    tap(dialog(page), "Le MJ demande un jet")
    expect(dialog(page)).to_have_count(0)
    expect(button(now(page), "Esprit")).to_be_in_viewport()
    expect(page.locator("#summons")).to_be_hidden()

    dice("fate 11, bravery 5")
    tap(now(page), "Esprit")
    with page.expect_response(f"**{table.url('fight')}"):
        page.goto(table.url("story", table.ana))
    table.tap(table.gwen, "ask_roll", attribute="mind", heroes=table.ana)
    expect(page.locator("#summons")).to_have_text("Le MJ demande un jet")

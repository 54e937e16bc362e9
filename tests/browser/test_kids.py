"""2d6 Adventures, from the first dice to a new level: a child on a phone, an adult on a tablet."""

import re

from playwright.sync_api import expect

from tests.browser.hands import button, dialog, member, now, settled, sit, tap
from tests.play.cast import Gathering
from tests.rules.kids.cast import group

TABLET = {"viewport": {"width": 820, "height": 1100}, "has_touch": True}


def make_zelie(page, dice):
    dice("test 6 5 1 4 3 2 5 4")
    button(page, "Roll eight dice").click()
    for count, face in enumerate((6, 5, 4, 3, 5, 4), 1):
        page.locator("#loose").get_by_role("checkbox", name=f"{face} on a d6").first.click()
        expect(page.locator(".pairing .die")).to_have_count(count)
    expect(page.locator(".score")).to_have_text(["11", "7", "9"])
    button(page, "Next").click()

    for skill in (*["Melee"] * 3, *["Magic studies"] * 3):
        button(page, f"One star more: {skill}").click()
    expect(button(page, "One star more: Music")).to_be_disabled()
    button(page, "Next").click()

    schools = page.locator(".ring .link")
    top, bottom, left = (schools.nth(place).bounding_box() for place in (0, 7, 11))
    assert round(top["x"]) == round(bottom["x"]) > left["x"]
    assert top["y"] < left["y"] < bottom["y"]
    page.get_by_role("radio", name="Royalty").click()
    expect(schools.filter(has_text="Earth")).to_contain_text("+6")
    button(page, "Next").click()

    page.get_by_role("textbox", name="Name").fill("Zélie")
    button(page, "Let’s play").click()
    expect(page.get_by_role("heading", name="Zélie")).to_be_visible()


def test_from_creation_through_a_fight_to_a_new_level(visitor, dice):
    table = Gathering("kids")
    child = sit(visitor(phone=True), table.alice, table.url("hero_step", "dice"))
    make_zelie(child, dice)

    dice("test 3 4")
    child.get_by_role("radio", name="4", exact=True).click()
    expect(button(child, "Strength")).to_contain_text("58%")
    tap(child, "Strength")
    expect(child.locator(".result")).to_contain_text("You did it!")
    expect(child.locator(".result")).to_be_in_viewport()
    expect(button(child, "Strength")).to_contain_text("97%")

    # The adult rolls a hero for a child who has no screen, and plays it on the tablet.
    adult = sit(visitor(**TABLET), table.gwen, table.url("new_hero"))
    button(adult, "Roll a whole hero").click()
    expect(adult.locator(".switcher a")).to_have_count(2)
    friend = list(table.state.heroes.values())[1].name
    table.start(group("goblin"), group("mummy", hit_points=8))
    adult.get_by_role("link", name="Fight").click()

    tap(now(child), "Zélie")
    now(child).get_by_role("radio", name="Grumpy mummy").click()
    daring = button(now(child), "Daring")
    expect(daring).to_have_text(re.compile(r"8\s+damage\s+5 or less\s+28%"))
    expect(daring).to_be_in_viewport()
    dice("test 2 3")
    tap(now(child), "Daring")
    expect(child.locator(".result")).to_contain_text("92 XP for Zélie")
    tap(now(child), "Pilfering goblin")

    dice("test 1 2")
    tap(now(adult), "Bold")
    expect(child.locator(".health").get_by_role("textbox")).to_have_value("8")
    tap(now(adult), friend)
    expect(now(adult)).to_contain_text(f"Your turn, {friend}!")
    tap(now(adult), "Another idea")
    tap(now(adult), "Zélie")

    # A spell, with real dice. What it does is the adult's to say.
    button(now(child), "Royal word").click()
    dialog(child).get_by_text("More choices, real dice").click()
    tap(dialog(child), "We roll real dice")
    tap(dialog(child), "Bold")
    for die in now(child).get_by_role("group").all():
        die.get_by_role("radio", name="3").click()
    settled(child)
    expect(child.locator(".result")).to_contain_text("casts Royal word, at level 5!")
    button(member(adult, "Pilfering goblin"), "More for").click()
    tap(dialog(adult), "It runs away")
    expect(child.get_by_role("heading", name="Victory!")).to_be_visible()
    tap(now(adult), "End the fight")

    button(child.locator("#card-levels"), "Zélie").click()
    dialog(child).get_by_role("radio", name="Agility").click()
    dialog(child).get_by_role("radio", name="Climbing").click()
    tap(dialog(child), "Grow")
    expect(child.locator(".portrayal")).to_contain_text("Level 2 · 115 / 300 XP")
    expect(child.get_by_role("img", name="Hearts: 9 of 11")).to_be_visible()
    expect(button(child, "Climbing")).to_contain_text("12")

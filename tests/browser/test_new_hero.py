"""Making a hero by tapping, and writing their story while the game goes on."""

import re

import pytest
from playwright.sync_api import expect

from characters.creation.services import roll_hero
from characters.models import Character, PrivateNotes
from palantir.campaigns.acts import perform
from palantir.campaigns.screens import state_of
from palantir.rules.step import Command
from tests.browser.hands import sit
from tests.campaigns.cast import gather

SHEET = re.compile(r"/c/\w+/heroes/\w+/$")


@pytest.fixture
def party(server):
    return gather()


@pytest.fixture
def seated(visitor):
    return lambda seat, url: sit(visitor(phone=True), seat, url)


def tap(page, name):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    page.get_by_role("button", name=name).first.click()


def the_hero():
    character = Character.objects.get()
    return state_of(character.campaign).heroes[character.id]


def test_step_by_step_with_a_reload_in_the_middle(party, seated):
    page = seated(party.alice, party.url("new_hero"))
    page.get_by_role("link", name="Step by step").click()
    page.get_by_label("A people of your own").check()
    page.get_by_label("Name of the people").press_sequentially("Marsh folk")
    expect(page.locator("#tally")).to_have_text("Marsh folk")
    page.reload()
    expect(page.get_by_label("Name of the people")).to_have_value("Marsh folk")
    tap(page, "Next")

    page.get_by_label("Background 2").select_option(label="2 · Apothecary")
    expect(page.get_by_text("Sleeping drops")).to_be_visible()
    tap(page, "Roll d20")
    expect(page.get_by_text("Knows about")).to_be_visible()
    tap(page, "Next")

    page.get_by_text("Ideas").first.click()
    tap(page, "Curious")
    tap(page, "Next")

    for attribute in ("Strength", "Constitution"):
        page.get_by_role("radiogroup", name=attribute).get_by_label("50%").check()
    tap(page, "Next")
    expect(page.get_by_role("alert")).to_contain_text("So far: 4")
    page.get_by_role("radiogroup", name="Mind").get_by_label("50%").check()
    tap(page, "Next")

    page.get_by_label("Riposte").check()
    page.get_by_label("Precise Strike").check()
    tap(page, "Next")
    expect(page.get_by_role("heading", name="Arc and bonds")).to_be_visible()
    tap(page, "Next")

    page.get_by_label("Search the shop").fill("epee")
    tap(page, "Buy: Sword")
    expect(page.locator("#tally")).to_contain_text("150 c left")
    tap(page, "Next")

    page.get_by_label("Your hero’s name").fill("Maëlis")
    tap(page, "Create the hero")
    page.wait_for_url(SHEET)
    hero = the_hero()
    assert (hero.name, hero.people.name, hero.endurance) == ("Maëlis", "Marsh folk", 16)
    assert [weapon.name["en"] for weapon in hero.weapons] == ["Sword"]
    assert Character.objects.get().story.lines["trait"]["en"] == "Curious"


def test_from_paper_with_no_campaign(visitor):
    page = visitor(phone=True)
    page.goto("/heroes/new")
    page.get_by_role("link", name="From paper").click()
    page.get_by_label("Your hero’s name").fill("Borin")
    page.get_by_label("Level").select_option("3")
    for label, number in {
        "STR": "3",
        "DEX": "1",
        "CON": "3",
        "MND": "1",
        "Endurance": "21",
    }.items():
        page.get_by_label(label, exact=True).fill(number)
    page.get_by_label("Paste or type the list").fill(
        "- Hache\n- 2 torches\n- Rations d4\n35 c\nPipe"
    )
    expect(page.get_by_text("The sheet will show 19.")).to_be_visible()
    expect(page.locator("#readings li")).to_have_count(5)
    tap(page, "Create the hero")
    page.wait_for_url(SHEET)
    hero = the_hero()
    assert (hero.level, hero.endurance, hero.coins, len(hero.items)) == (3, 19, 35, 4)


@pytest.fixture
def character(party):
    return roll_hero(seat=party.alice, key="for-alice")


def notes_of(page):
    return page.get_by_label("Notes", exact=True), page.locator("#notes .progress")


def test_a_refresh_does_not_eat_typing(party, character, seated):
    page = seated(party.alice, party.url("story", character.id))
    notes, progress = notes_of(page)
    notes.press_sequentially("The ford guarded")
    for _ in "guarded":
        notes.press("ArrowLeft")
    rename = Command("rename_hero", {"hero": character.id, "name": "Éowyn"})
    perform(seat=party.gwen, key="a-new-name", order=rename)
    expect(page.get_by_role("heading", level=1)).to_have_text("Éowyn")
    page.keyboard.type("is ")
    expect(progress).to_have_text("Saved")
    assert notes.input_value() == PrivateNotes.objects.get().text == "The ford is guarded"


def test_typing_outlives_a_dead_network_and_a_reload(party, character, seated):
    page = seated(party.alice, party.url("story", character.id))
    page.on("dialog", lambda dialog: dialog.accept())
    notes, progress = notes_of(page)
    page.route("**/story", lambda r: r.abort() if r.request.method == "POST" else r.continue_())
    notes.fill("Written in a cellar")
    expect(progress).to_have_text("Not saved yet: retrying")
    page.reload()
    expect(notes).to_have_value("Written in a cellar")
    page.unroute("**/story")
    expect(progress).to_have_text("Saved")
    assert PrivateNotes.objects.get().text == "Written in a cellar"


def test_a_conflict_shows_both_and_lets_the_writer_choose(party, character, seated):
    alice, gwen = (seated(s, party.url("story", character.id)) for s in (party.alice, party.gwen))
    (mine, _), (theirs, progress) = notes_of(alice), notes_of(gwen)
    for choice, alices, gwens, kept in (
        ("Use theirs", "A bridge", "A ford", "A ford"),
        ("Keep mine", "A ferry", "A raft", "A ferry"),
    ):
        mine.focus()
        with gwen.expect_response(lambda response: response.request.method == "POST"):
            theirs.fill(gwens)
        expect(progress).to_have_text("Saved")
        mine.fill(alices)
        expect(alice.get_by_role("alert")).to_contain_text(gwens)
        expect(mine).to_have_value(alices)
        tap(alice, choice)
        expect(alice.get_by_role("alert")).to_have_count(0)
        expect(mine).to_have_value(kept)
        assert PrivateNotes.objects.get().text == kept


def test_a_people_changes_where_it_stands(party, character, seated):
    page = seated(party.alice, party.url("story", character.id))
    page.get_by_label("People", exact=True).select_option("own")
    page.get_by_label("Name of the people").fill("Marsh folk")
    page.keyboard.press("Tab")
    expect(page.locator("#people .progress")).to_have_text("Saved")
    assert the_hero().people.name == "Marsh folk"

"""A GM prepares and starts fights, and keeps a bestiary, in a real browser."""

import pytest
from playwright.sync_api import expect

from bestiary import entries
from combat.palantir.forecasts.desk import DESK
from combat.plans import Plan
from tests.browser.hands import sit
from tests.browser.inspector import assert_usable
from tests.combat.cast import fight_at, foe_names, with_heroes


@pytest.fixture
def party(server):
    yield with_heroes()
    DESK.close()


@pytest.fixture
def gwen(party, visitor):
    def at(route, *, query="", **options):
        return sit(visitor(**{"phone": True} | options), party.gwen, party.url(route) + query)

    return at


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def pick(page, key):
    page.locator(f'[data-pick="{key}"]').click()


def test_a_wolf_pack_is_running_in_five_taps(party, gwen):
    page = gwen("encounters")

    page.get_by_role("link", name="New encounter").tap()
    page.wait_for_load_state()
    for _ in range(3):
        page.get_by_role("button", name="Wolf").tap()
    page.get_by_role("button", name="Start").tap()

    page.wait_for_url("**/fight")
    assert foe_names(party) == ["Wolf 1", "Wolf 2", "Wolf 3"]
    assert fight_at(party).heroes == ("ana", "bo")


def test_the_forecast_follows_what_is_picked(gwen):
    page = gwen("new_fight")
    verdict = page.locator(".verdict")

    pick(page, "tithe_crow")
    expect(verdict).to_have_text("Easy", timeout=60_000)
    page.get_by_role("searchbox").fill("DRÂGON")
    expect(page.locator("#catalogue button")).to_have_count(1)
    pick(page, "dragon")

    expect(verdict).to_have_text("Hopeless", timeout=60_000)
    assert_usable(page)


def test_typing_outlives_a_reload_a_mistake_and_a_lost_connection(party, gwen):
    page = gwen("new_fight")
    pick(page, "bear")
    pick(page, "wolf")
    press(page, "One fewer")
    press(page, "On the fly")
    page.get_by_label("Notes").fill("Fog on the river.")

    page.reload()
    expect(page.get_by_label("Notes")).to_have_value("Fog on the river.")
    press(page, "Keep for later")
    ferryman = page.get_by_role("group", name="On the fly").get_by_label("Name")
    expect(ferryman).to_be_focused()
    ferryman.fill("Ferryman")
    page.context.set_offline(True)
    press(page, "Keep for later")
    expect(page.get_by_text("That did not reach the server")).to_be_visible()
    page.context.set_offline(False)
    press(page, "Keep for later")

    page.wait_for_url("**/encounters/")
    plan = Plan.of(party.campaign.encounters.get())
    assert (plan.title, plan.notes) == ("Wolf, Ferryman", "Fog on the river.")
    assert_usable(page)
    page.goto(party.url("new_fight"))
    assert "Fog" not in page.evaluate("JSON.stringify(sessionStorage)")


def test_the_editor_shows_an_effects_own_fields_and_says_what_it_will_do(party, gwen):
    page = gwen("bestiary")
    page.get_by_label("Search").fill("loup")
    expect(page.locator("article")).to_have_count(1)
    assert_usable(page)
    page.get_by_role("link", name="Copy").click()
    page.get_by_label("Name", exact=True).fill("Frost wolf")

    press(page, "Add an ability")
    row = page.locator("[data-row]").last
    row.get_by_label("Name of the ability").fill("Icy howl")
    expect(row.get_by_label("Dice")).to_have_count(0)
    row.get_by_label("What it does").select_option("breath")
    row.get_by_label("Dice").fill("2D6 + 1")
    row.get_by_label("Type of damage").select_option("cold")
    row.get_by_label("Use limit").select_option("fight")

    expect(row.locator(".words")).to_contain_text(
        "2d6+1 damage (Cold). It can be used once a fight"
    )
    assert_usable(page)
    press(page, "Save")
    page.wait_for_url("**/bestiary/")
    (own,) = entries.search(entries.open_to(party.gwen).values(), source="own")
    assert [ability.name for ability in own.creature.abilities] == ["Pack", "Icy howl"]


@pytest.mark.parametrize("route", ["new_fight", "bestiary"])
def test_a_first_visit_weighs_under_120_kb(shipped_static, gwen, party, route):
    page = gwen(route)
    page.wait_for_load_state("networkidle")

    sizes = page.evaluate("performance.getEntries().map((each) => each.transferSize ?? 0)")

    assert 20_000 < sum(sizes) <= 120_000

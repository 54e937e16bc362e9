import re

import pytest
from playwright.sync_api import expect

from palantir.campaigns.models import Campaign
from tests.browser.inspector import assert_usable

AT_THE_TABLE = re.compile(r"/c/\w+/$")


@pytest.fixture
def gm(visitor):
    """A GM on the seats page of a new campaign."""
    page = visitor()
    page.goto("/new")
    page.get_by_label("Campaign name").fill("The Ford")
    page.get_by_label("Your name").fill("Gwen")
    page.get_by_role("button", name="Open the campaign").click()
    page.wait_for_url(AT_THE_TABLE)
    page.goto(f"{page.url}seats")
    return page


def open_invitation(visitor, gm):
    phone = visitor(phone=True)
    phone.goto(gm.get_by_label("Invitation link", exact=True).input_value())
    return phone


def join(visitor, gm, name):
    phone = open_invitation(visitor, gm)
    phone.get_by_label("Your name").fill(name)
    phone.get_by_role("button", name="Join the table").click()
    phone.wait_for_url(re.compile(r"/c/\w+/"))
    return phone


def ask_for(visitor, gm, name):
    phone = open_invitation(visitor, gm)
    phone.get_by_text("I already have a seat").click()
    phone.get_by_role("button", name=f"I am {name}").click()
    return phone


def test_a_player_who_joins_appears_without_disturbing_the_gms_typing(visitor, gm):
    gm.get_by_text("Replace or revoke the link").click()
    field = gm.get_by_label("Campaign name")
    field.fill("The Bri")
    join(visitor, gm, "Alice")
    expect(gm.locator("#seat-list")).to_contain_text("Alice")
    gm.keyboard.type("dge")
    expect(field).to_have_value("The Bridge")
    expect(gm.get_by_role("button", name="Make a new link")).to_be_visible()


def test_the_gm_sees_whose_screen_is_awake(visitor, gm):
    phone = join(visitor, gm, "Alice")
    stream = f"/c/{Campaign.objects.get().id}/stream"
    phone.evaluate("(url) => { window.held = new EventSource(url); }", stream)
    expect(gm.locator("#seat-list")).to_contain_text("screen awake", timeout=15_000)
    phone.close()
    expect(gm.locator("#seat-list")).to_contain_text("screen asleep", timeout=15_000)


def test_a_player_on_a_new_phone_is_back_after_one_tap_of_the_gms(visitor, gm):
    old = join(visitor, gm, "Alice")
    new = ask_for(visitor, gm, "Alice")
    expect(gm.locator("#heading")).to_contain_text(new.locator(".asker-number").inner_text())
    gm.get_by_role("button", name="Give the seat back").click()

    campaign = Campaign.objects.get()
    new.wait_for_url(lambda url: "/waiting" not in url)
    assert new.request.get(f"/c/{campaign.id}/me").status == 200
    assert old.request.get(f"/c/{campaign.id}/me").status == 404
    expect(gm).to_have_url(re.compile("/seats$"))
    assert campaign.seats.count() == 2


def test_a_declined_asker_learns_it_without_reloading(visitor, gm):
    join(visitor, gm, "Alice")
    stranger = ask_for(visitor, gm, "Alice")
    gm.get_by_role("button", name="Decline").click()
    expect(stranger.get_by_role("heading", name="The GM said no")).to_be_visible()


def test_a_recovery_link_moves_the_gm_and_shuts_the_old_screen(visitor, gm):
    seats = gm.url
    gm.get_by_role("button", name="Make my recovery link").click()
    link = gm.get_by_label("Recovery link").input_value()
    gm.goto(seats)
    laptop = visitor()
    laptop.goto(link)
    laptop.get_by_role("button", name="Move my seat here").click()
    laptop.wait_for_url(AT_THE_TABLE)
    expect(gm.get_by_role("heading", name="Nothing here for you")).to_be_visible()
    assert laptop.goto(seats).status == 200


def test_copying_works_without_the_clipboard_api_as_on_plain_http(gm):
    gm.evaluate("delete Navigator.prototype.clipboard")
    gm.get_by_role("button", name="Copy").click()
    expect(gm.get_by_text("Copied.")).to_be_visible()
    field = gm.get_by_label("Campaign name")
    field.clear()
    field.press("ControlOrMeta+V")
    expect(field).to_have_value(gm.get_by_label("Invitation link", exact=True).input_value())


def test_long_names_and_dead_ends_fit_a_phone_and_pass_axe(visitor, gm, settings):
    join(visitor, gm, "W" * 100)
    asker = ask_for(visitor, gm, "WWW")
    asker.wait_for_url(re.compile("/waiting$"))
    campaign = Campaign.objects.get()
    settings.PUBLIC_URL = "https://table.example"
    gm.set_viewport_size({"width": 390, "height": 780})
    seat = campaign.seats.get(is_gm=False)
    pages = ["seats", f"seats/{seat.id}", "recovery", "notes/gone/"]
    visits = [(gm, f"/c/{campaign.id}/{page}") for page in pages]
    visits += [(gm, page) for page in ("/", "/sign-out", "/join/dead", "/demo")]
    visits += [(asker, asker.url), (asker, f"/join/{campaign.invitation_token}")]
    for page, path in visits:
        page.goto(path)
        assert_usable(page)

"""Live screens when the network, or the person, misbehaves."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import button, now, settled, sit, type_over
from tests.play.cast import Evening


@pytest.fixture
def table(server):
    return Evening()


@pytest.fixture
def phone(table, visitor):
    return sit(visitor(phone=True), table.alice, table.url("sheet", table.ana))


def endurance(page):
    return page.get_by_role("textbox", name="Endurance", exact=True)


def test_taps_wait_out_a_lost_connection_and_a_lost_answer_and_count_once(table, phone):
    lost = []

    def lose_the_first_answer(route):
        if route.request.method == "POST" and not lost:
            lost.append(route.fetch().status)
            return route.abort()
        return route.continue_()

    phone.context.set_offline(True)
    for _ in range(3):
        button(phone, "Lose 1 endurance").tap()
    expect(phone.get_by_text("Your taps are kept")).to_be_visible()
    assert table.hero(table.ana).endurance == 16

    phone.route("**/heroes/**", lose_the_first_answer)
    phone.context.set_offline(False)
    settled(phone)

    expect(endurance(phone)).to_have_value("13")
    expect(phone.get_by_text("No connection")).to_be_hidden()
    assert (lost, table.hero(table.ana).endurance) == ([200], 13)


def test_a_tap_carries_the_name_under_which_its_page_listens(table, phone):
    sheet = phone.url
    phone.goto("about:blank")
    with phone.expect_request("**/stream?*") as stream:
        phone.goto(sheet)
    with phone.expect_request(lambda request: request.method == "POST") as tap:
        button(phone, "Lose 1 endurance").tap()

    assert stream.value.url.endswith(f"?screen={tap.value.headers['x-screen']}")


def test_a_phone_that_slept_through_three_rounds_wakes_to_the_prompt_that_waits(table, phone):
    (wolf,) = table.start("wolf")
    phone.context.set_offline(True)
    for fighter in [table.ana, table.bo, wolf] * 4:
        table.tap(table.gwen, "hand_over", turn=table.turn, to=fighter)
    table.tap(table.gwen, "creature_attack", turn=table.turn, foe=wolf, target=table.ana)
    assert table.state.fight.tracker.round == 4
    expect(phone.get_by_role("button", name="Dodge")).to_have_count(0)

    phone.context.set_offline(False)

    expect(now(phone)).to_contain_text("attacks Ana")
    assert phone.title().startswith("●")


def test_a_refresh_leaves_typing_alone_and_a_mistake_is_explained_beside_it(table, phone):
    bravery = phone.get_by_role("textbox", name="Bravery", exact=True)
    bravery.tap()
    phone.keyboard.type("+x2")
    phone.keyboard.press("ArrowLeft")

    table.tap(table.gwen, "adjust", hero=table.ana, value="endurance", change="-7")

    expect(endurance(phone)).to_have_value("9")
    expect(bravery).to_be_focused()
    assert (bravery.input_value(), bravery.evaluate("e => e.selectionStart")) == ("+x2", 2)

    phone.keyboard.press("Enter")
    expect(phone.get_by_role("alert").filter(has_text="Type a number such as")).to_be_visible()
    expect(bravery).to_have_value("+x2")
    assert table.hero(table.ana).bravery == 1

    bravery.clear()
    type_over(phone, "Bravery", "+2")
    expect(bravery).to_have_value("3")


def test_real_dice_are_tapped_in_and_outlive_a_reload(table, phone):
    table.tap(table.alice, "prefer_dice", real="1")
    button(phone, "Roll Dexterity").tap()
    expect(now(phone)).to_contain_text("Roll, and tap what you got")
    phone.reload()

    phone.get_by_role("group", name="Fate die").get_by_label("9", exact=True).tap()
    phone.get_by_role("group", name="Bravery die").get_by_label("3", exact=True).tap()

    expect(phone.get_by_role("region", name="Latest roll")).to_contain_text("12 against 12")

"""A GM on a phone imports a table, rolls it mid-story, and improvises as far as a fight."""

from playwright.sync_api import expect

from tests.browser.hands import button, dialog, member, sit, tap
from tests.browser.inspector import assert_usable
from tests.play.cast import Evening


def test_from_a_pasted_table_to_a_fight(visitor, dice):
    table = Evening()
    gwen = sit(visitor(phone=True), table.gwen, table.url("import_tables"))
    alice = sit(visitor(), table.alice, table.url())

    gwen.get_by_label("Paste a table").fill(
        "Woods (1d6)\n\n1-2. A <b>pedlar\n3-5. 3 wolves\n6. Mist"
    )
    button(gwen, "See the preview").click()
    expect(gwen.get_by_role("row", name="3–5 3 wolves")).to_be_visible()
    button(gwen, "Import").click()
    expect(gwen.get_by_text("1 table is imported.")).to_be_visible()

    gwen.goto(table.url())
    button(gwen, "Random tables").click()
    dialog(gwen).get_by_label("Find a table").fill("wood")
    expect(dialog(gwen).get_by_role("listitem")).to_have_count(1)
    dice("table 6; table 1")
    tap(dialog(gwen), "Secret roll on “Woods”")
    expect(dialog(gwen)).to_contain_text("Mist")
    tap(dialog(gwen), "Roll 1d6 on “Woods”")
    expect(alice.get_by_label("Journal")).to_contain_text("Woods: A <b>pedlar")
    assert "Mist" not in alice.content()

    gwen.goto(table.url("improvise"))
    dice("table 5 1 1 1; table 4; table 1 1 1 1 1")
    tap(gwen, "Someone appears")
    tap(gwen, "Keep")
    button(gwen, "Cendre").click()
    dialog(gwen).get_by_label("Notes").fill("Owes Ana a horse")
    tap(dialog(gwen), "Keep")
    expect(button(gwen, "Cendre")).to_contain_text("Owes Ana a horse")

    gwen.get_by_label("Who is met").select_option(label="Roll who on “Woods”")
    tap(gwen, "Roll an encounter")
    assert_usable(gwen)
    button(gwen, "On to a fight").click()
    button(gwen, "Start").click()
    gwen.wait_for_url(table.url("fight"))
    expect(member(gwen, "Wolf 3")).to_be_visible()

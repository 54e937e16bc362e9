"""Making, editing and using things."""

from dataclasses import replace

from playwright.sync_api import expect

from palantir.rules.palantir.effects import Does, Effect, Power
from palantir.rules.palantir.items import Item
from tests.browser.hands import button, dialog, sit, tap
from tests.play.cast import Evening
from tests.rules.palantir.cast import hero

TWO_POWERS = (Power("ward", "Ward", effects=(Effect(Does.ARMOUR, amount=1),)), Power("hum", "Hum"))


def test_editing_changes_only_what_was_changed(visitor):
    table = Evening()
    relic = Item(id="relic", name="Relic", powers=TWO_POWERS, equipped=True)
    cy = table.add(table.alice, hero("Cy", "bow", "plate", "torches", "mule", relic))
    page = sit(visitor(phone=True, locale="fr"), table.alice, table.url("bag", cy))
    before = table.hero(cy).items

    for item in before:
        page.locator(f'[data-open="item:{item.id}"]').tap()
        tap(dialog(page), "Modifier")
        dialog(page).get_by_label("Prix").fill("7")
        dialog(page).get_by_label("Prix").press("Enter")
        expect(dialog(page)).to_have_count(0)

    assert table.hero(cy).items == tuple(replace(item, price=7) for item in before)


def test_a_magic_blade_is_made_and_offered_on_a_hit_and_a_torch_burns_down(visitor, dice):
    table = Evening()
    cy = table.add(table.alice, hero("Cy", "torches"))
    page = sit(visitor(phone=True), table.alice, table.url("bag", cy))
    tap(page, "Item", exact=True)
    form = dialog(page)
    form.get_by_label("Name").fill("Ember")
    form.get_by_label("Kind").select_option("weapon")
    form.get_by_label("Damage", exact=True).fill("1d8")
    form.get_by_label("Magic").select_option("extra_damage")
    form.get_by_label("Dice", exact=True).fill("2d")
    tap(form, "Add")
    expect(form.get_by_label("Dice")).to_have_attribute("aria-invalid", "true")
    form.get_by_label("Dice").fill("1d4")
    tap(form, "Add")

    page.goto(table.url("sheet", cy))
    expect(page.locator("#powers")).to_contain_text("Extra damage on a hit (1d4)")
    dice("fate 11; damage 8; damage 3")
    tap(page, "Attack")
    tap(page, "Ember +1d4")
    expect(page.get_by_role("main")).to_contain_text("3 more damage")

    tap(page, "Torches Δ6")
    dice("usage 1")
    tap(dialog(page), "Roll its Δ6")
    expect(dialog(page)).to_contain_text("down to Δ4")
    expect(button(dialog(page), "Roll its Δ4")).to_be_visible()

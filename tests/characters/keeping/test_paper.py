from dataclasses import replace

from characters.palantir.printing import Paper
from palantir.rules.palantir.book import CREATURES
from palantir.rules.palantir.fights import Group
from palantir.rules.palantir.items import Item
from tests.campaigns.cast import browser_of
from tests.characters.keeping.cast import fight, get, plain, seated
from tests.rules.palantir.cast import hero


def test_the_pack_numbers_its_slots_and_marks_what_is_over():
    anvil, pebble = Item(id="anvil", name="Anvil", slots=8), Item(id="p", name="Pebble", slots=0)
    light = Paper(hero("Ana", anvil, pebble))
    assert [slot.numbers for slot in light.slots] == ["1–8", "9", "10"]
    assert light.petty == [pebble]

    heavy = Paper(hero("Ana", anvil, replace(anvil, id="another")))
    assert [(slot.numbers, slot.over) for slot in heavy.slots] == [("1–8", False), ("9–16", True)]


def test_private_notes_stay_off_paper(party):
    page = get(party.alice.user, "print_hero", seated(party.alice)).text
    assert "Ember ring" in page
    assert "miller" not in page


def test_the_initiative_sheet_lists_those_whom_the_table_can_see(party):
    maelis = seated(party.alice)
    seated(party.bruno, plain("Borin"))
    groups = [Group(CREATURES["wolf"], 2), Group(CREATURES["troll"], 1, hidden=True)]
    fight(party.gwen, maelis, groups=groups)
    gwen, address = browser_of(party.gwen.user), party.url("initiative_sheet")

    page = gwen.get(address).text
    assert page.index("Maëlis") < page.index("Wolf 1") < page.index("Wolf 2")
    assert "Troll" not in page
    assert "Borin" not in page
    assert "Wolf" not in gwen.get(f"{address}?blank").text
    assert browser_of(party.alice.user).get(address).status_code == 404

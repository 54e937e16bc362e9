import re
from dataclasses import replace
from io import BytesIO
from itertools import cycle, islice, product

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from characters.games import HEROES
from characters.keeping.bonds import NamedBond
from characters.palantir.wording import LINES
from palantir.rules.names import folded, spoken
from palantir.rules.palantir.book import CATALOGUE, CREATURES, TALENTS
from palantir.rules.palantir.fights import Group
from palantir.rules.palantir.items import Item
from palantir.rules.palantir.trade import owned
from tests.browser.hands import sit
from tests.campaigns.cast import gather
from tests.characters.keeping.cast import fight, maelis, picture, seated, url

MILLIMETRES = {"a5": (148, 210), "a4": (210, 297)}
LONG_NAME = "Épée bâtarde de l’arrière-grand-mère, reforgée à Fondcombe après la chute de Gondolin"


@pytest.fixture
def party(server):
    return gather()


def as_seat(visitor, seat, **options):
    return sit(visitor(**options), seat, "/healthz")


def printed(page, address):
    page.goto(address)
    page.evaluate("document.fonts.ready")
    return PdfReader(BytesIO(page.pdf(prefer_css_page_size=True))).pages


def size_of(side):
    return [float(points) * 25.4 / 72 for points in side.mediabox.upper_right]


def letters(text):
    """Lines break anywhere, and a PDF spells some pairs of letters as one."""
    return folded(text).replace(" ", "")


def veteran(length):
    """Level 6, with all 24 slots filled, a laden mule, and the six talents that say the most.

    `length` is that of every name and line that a player types.
    """
    typed = LONG_NAME[:length]
    dossier = maelis(f"Maëlis {typed}")
    wares = [ware for ware in CATALOGUE.values() if ware.slots == 1]
    gear = [owned(ware, f"gear_{n}") for n, ware in enumerate(islice(cycle(wares), 30))]
    gear = [replace(item, name=f"{typed} {n}") for n, item in enumerate(gear)]
    packed = [replace(item, inside="mule") for item in gear[20:]]
    petty = [Item(id=f"petty_{n}", name=f"Babiole sans valeur {n}", slots=0) for n in range(6)]
    by_length = sorted(TALENTS, key=lambda key: -len(str(TALENTS[key])))
    hero = replace(
        dossier.hero,
        level=6,
        xp=50,
        scores=dossier.hero.scores | {"constitution": 7},
        talents=tuple(by_length[:6]),
        items=(*dossier.hero.items, *gear[:20], *packed, *petty),
    )
    assert hero.load == hero.capacity == 24
    story = {line: f"{typed}, {line}" for line in LINES}
    bonds = [NamedBond(name, typed) for name in ("Borin", "Ysolde", "Éowyn", "Zed")]
    return replace(dossier, hero=hero, story=story, bonds=bonds)


def test_a_level_6_hero_with_a_full_pack_takes_one_leaf(visitor, party):
    """A4 is A5 enlarged. French, the longer language, is tried in every size of type."""
    pages = {language: as_seat(visitor, party.alice, locale=language) for language in ("en", "fr")}
    longest = len(LONG_NAME)
    for language, length, leaf in (
        ("fr", 12, "a5"),
        ("fr", 45, "a5"),
        ("fr", longest, "a5"),
        ("fr", 45, "a4"),
        ("en", longest, "a4"),
    ):
        dossier = veteran(length)
        hero, address = dossier.hero, url("print_hero", seated(party.alice, dossier))
        wanted = [
            hero.name,
            *(item.name for item in hero.items),
            *(power.text for power in hero.powers),
            *dossier.story.values(),
            *(bond.name for bond in dossier.bonds),
        ]
        sides = printed(pages[language], f"{address}?paper={leaf}")
        assert [size_of(side) for side in sides] == [pytest.approx(MILLIMETRES[leaf], abs=1)] * 2
        text = letters("".join(side.extract_text() for side in sides))
        assert [each for each in wanted if letters(spoken(each, language)) not in text] == []


def test_a_hoard_runs_on_to_more_pages_rather_than_being_cut(visitor, party):
    dossier = maelis()
    hoard = tuple(Item(id=f"item_{n}", name=f"Trinket {n}.") for n in range(300))
    hoarder = seated(party.alice, replace(dossier, hero=replace(dossier.hero, items=hoard)))
    sides = printed(as_seat(visitor, party.alice), url("print_hero", hoarder))
    text = letters("".join(side.extract_text() for side in sides))
    assert all(letters(item.name) in text for item in hoard)


def test_a_blank_sheet_is_one_leaf_in_every_game(visitor):
    page = visitor(locale="fr")
    for game, (leaf, size) in product(HEROES, MILLIMETRES.items()):
        sides = printed(page, f"/heroes/blank?game={game}&paper={leaf}")
        assert len(sides) <= 2, game
        assert size_of(sides[0]) == pytest.approx(size, abs=1)


def test_the_initiative_sheet_is_one_side_of_a5(visitor, party):
    fight(party.gwen, seated(party.alice), groups=[Group(CREATURES["wolf"], 12)])
    page = as_seat(visitor, party.gwen)
    for query in ("?blank", ""):
        (side,) = printed(page, party.url("initiative_sheet") + query)
        assert size_of(side) == pytest.approx(MILLIMETRES["a5"], abs=1)
    assert "Wolf 12" in side.extract_text()


def test_a_hero_gets_a_portrait_then_goes_to_a_stranger_as_a_file(visitor, party):
    character = seated(party.alice, replace(maelis(), pictures=None))
    alice = as_seat(visitor, party.alice, phone=True)
    alice.goto(url("hero_portrait", character))
    field = alice.get_by_label("A photo or a drawing")

    field.set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": bytes(10_000_001)})
    expect(alice.get_by_role("alert")).to_contain_text("over 10 MB")
    field.set_input_files({"name": "b.png", "mimeType": "image/png", "buffer": picture()})
    alice.get_by_role("button", name="Use this picture").tap()
    expect(alice.get_by_alt_text("Portrait of Maëlis")).to_have_js_property("naturalWidth", 60)

    alice.goto(url("delete_hero", character))
    with alice.expect_download() as download:
        alice.get_by_role("link", name="Export to a file first").tap()

    stranger = visitor(phone=True)
    stranger.goto("/heroes/import")
    stranger.get_by_label("The hero’s file").set_input_files(download.value.path())
    stranger.get_by_role("button", name="Import").tap()
    stranger.wait_for_url(re.compile(r"/c/\w+/heroes/\w+/$"))
    stranger.goto(f"{stranger.url}print")
    expect(stranger.get_by_alt_text("Portrait of Maëlis")).to_have_js_property("naturalWidth", 60)


def test_nothing_scrolls_sideways_on_a_phone(visitor, party):
    character = seated(party.gwen, veteran(len(LONG_NAME)))
    fight(party.gwen, character)
    page = as_seat(visitor, party.gwen, phone=True, locale="fr")
    routes = ["print_hero", "hero_portrait", "share_hero", "copy_hero", "take_out_hero"]
    addresses = [url(route, character) for route in (*routes, "delete_hero")]
    for address in (*addresses, *map(party.url, ["initiative_sheet", "import_hero", "bring_hero"])):
        assert page.goto(address).ok
        assert page.evaluate("document.documentElement.scrollWidth") == 390, address

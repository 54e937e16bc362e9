import json
import re
from copy import deepcopy
from dataclasses import fields
from pathlib import Path
from random import Random

import pytest

from palantir.play.palantir.house import pack as packs
from palantir.rules.palantir.book import Ware
from palantir.rules.palantir.house import Chapter, House
from palantir.rules.palantir.table import Options
from palantir.rules.refusal import Refusal
from tests.play.cast import text_of
from tests.play.palantir.house_cast import Workbench
from tests.rules.palantir.cast import Game, hero
from tests.rules.palantir.house_cast import BOTH, CORRUPTION, FIREBALL, adopting
from tests.rules.palantir.invariants import assert_sound

# Files like this one are in people's hands. It is never regenerated: a new format gets a new one.
VERSION_1 = (Path(__file__).parent / "house-rules-version-1.json").read_bytes()
DOCS = Path(__file__).parents[3] / "docs" / "file-formats.md"
HEADER = {"format": "compagnon-house-rules", "version": 1, "game": "palantir"}
JUNK = [
    *["", " ", "a\0b", "\ud800", "x" * 2000, "d0", "<b>", "Asleep", "extra_damage", "pack"],
    *[None, True, 0, -1, 5, 10**30, 1.5, [], [None], [[]], {}, {"en": ""}, {"name": "X"}],
]


def said(data):
    with pytest.raises(Refusal) as caught:
        packs.read(data if isinstance(data, bytes) else json.dumps(HEADER | data).encode())
    return packs.SAYS.refusal(caught.value.reason, caught.value.details)


def test_a_version_1_pack_gives_the_rules_that_it_always_gave(db):
    table = Workbench()
    assert table.take(VERSION_1).status_code == 302
    house = table.state.house
    assert (house.essences[0], house.spells[0], table.state.options) == (CORRUPTION, FIREBALL, BOTH)
    assert all(house.rules(chapter) for chapter in Chapter)
    assert json.loads(table.pack()) == json.loads(VERSION_1)

    table.tap(table.gwen, "undo", entry=table.last)
    assert (table.state.house, table.hero(table.ana).essences) == (House(), ())
    table.take(VERSION_1, with_options=None)
    assert (table.state.house, table.state.options) == (house, Options())


def test_a_refused_pack_says_why_and_changes_nothing(db):
    table = Workbench()
    answer = table.take(VERSION_1.replace(b'"full": 3', b'"full": "3"'))
    assert (answer.status_code, table.state.house) == (422, House())
    assert "essences[0].full" in text_of(answer)


def test_the_format_and_its_docs_have_every_field_of_the_rules():
    whole = {field.name for field in fields(House)} | {"options", *HEADER}
    assert whole == set(packs.PackFile.model_fields)
    assert {field.name for field in fields(Options)} == set(packs.Settings.model_fields)
    assert {field.name for field in fields(Ware)} == set(packs.Ware.model_fields)
    documented = set(re.findall(r"`(\w+)`", DOCS.read_text("utf-8")))
    assert {*whole, *packs.Settings.model_fields, *packs.Ware.model_fields} <= documented


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_pack_saved_by_a_windows_editor_is_the_same(encoding):
    saved = VERSION_1.decode().replace("\n", "\r\n").encode(encoding)
    assert packs.read(saved) == packs.read(VERSION_1)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"name;price", "This is not a pack"),
        ({"format": "compagnon-hero"}, "This is not a pack"),
        (VERSION_1[:200], "cut short, at line"),
        ({"version": 2}, "newer Compagnon"),
        ({"game": "kids"}, "This pack is for another game"),
        ({"spels": []}, "at spels. A pack has no such part"),
        ({"spells": [{"name": "É"}, {"name": "e"}]}, "spells[1].name. It appears twice"),
        ({"spells": [{"name": " "}]}, "spells[0].name. Fill this in"),
        ({"spells": [{"name": "Hex", "condition": "Hexed"}]}, "No condition has that name"),
        ({"essences": [{"name": "Luck", "full": 7, "is_die": True}]}, "A usage die has"),
        ({"prices": {"laser": 5}}, "prices.laser. The book’s shop has no such item"),
    ],
)
def test_a_wrong_pack_is_refused_with_the_place_and_the_cause(content, words):
    assert words in said(content)


def places(content):
    steps = content.items() if isinstance(content, dict) else enumerate(content)
    for step, inner in steps:
        yield content, step
        if isinstance(inner, dict | list):
            yield from places(inner)


def test_a_damaged_pack_gives_rules_that_play_or_a_refusal_in_words():
    random, original, outcomes = Random(5), json.loads(VERSION_1), set()
    for _ in range(600):
        content = deepcopy(original)
        parent, step = random.choice(list(places(content)))
        if random.random() < 0.2:
            del parent[step]
        else:
            parent[step] = random.choice(JUNK)
        game = Game(hero())
        try:
            pack = packs.read(json.dumps(content).encode())
        except Refusal as refusal:
            assert packs.SAYS.refusal(refusal.reason, refusal.details).encode()
            outcomes.add("refused")
            continue
        game.gm(adopting(pack.house, pack.options))
        assert_sound(game.table)
        assert packs.read(packs.write(packs.Pack(game.table.house))).house == game.table.house
        outcomes.add("taken")
    assert outcomes == {"refused", "taken"}

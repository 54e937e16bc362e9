"""Heroes in files, and adversaries in the bestiary."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from bestiary.entries import open_to
from characters.keeping.dossier import Dossier
from characters.keeping.files import reading, writing
from characters.models import Character
from characters.piogre import version_1
from palantir.campaigns.ids import new_id
from palantir.rules.piogre.book import ADVERSARIES
from palantir.rules.piogre.sheet import Item, Wound
from palantir.rules.refusal import Refusal
from tests.characters.keeping.cast import upload
from tests.play.cast import Gathering, text_of
from tests.rules.piogre.cast import Game, hero

EXAMPLE = Path(__file__).with_name("hero-version-1.json")


def veteran():
    kit = {"items": (Item(name="Épée & bouclier <b>", body=1),), "species": "Troll"}
    wounds = (Wound("imported", "Broken leg", ("athletics",)),)
    game = Game(hero("Ana", "craft:forge", "tired:2", wounds=wounds, levels_due=3, **kit))
    game.gm("write_skill", name="Acrobatics", base="body", access="initiate")
    game.ana("take_level", choice="learn", skill="id1", why="The circus")
    game.ana("take_level", choice="trait", kind="hardy", why="The road")
    return game["ana"]


def filed(each):
    return json.loads(writing.write(Dossier("piogre", each, {}, [], "", None)))


def test_a_file_holds_the_whole_hero_and_the_gms_own_skill():
    ana = veteran()
    assert reading.read(filed(ana)).hero == replace(ana, id="imported", player=None)


def test_a_file_of_version_1_is_imported_and_exported_unchanged(db):
    table, example = Gathering("piogre"), EXAMPLE.read_bytes()
    fields = {"key": new_id(), "file": upload(example)}
    table.browser(table.alice).post(table.url("import_hero"), fields)
    exported = table.look(table.alice, "export_hero", Character.objects.get().id)
    assert json.loads(exported.content) == json.loads(example)


def test_a_file_leaves_out_only_what_belongs_to_a_table():
    left_out = set(vars(veteran())) - set(version_1.Sheet.model_fields)
    assert left_out == {"rules", "focuses", "shrugged_off", "wish"}


@pytest.mark.parametrize(
    ("change", "place"),
    [
        ({"endurance": 9}, "hero.endurance"),
        ({"traits": [{"kind": "tired", "x": 7}], "endurance": 1}, "hero.traits[0].x"),
        ({"traits": [{"kind": "knowledge"}], "endurance": 1}, "hero.traits[0].name"),
        ({"instincts": ["swift", "swift"]}, "hero.instincts[1]"),
        ({"body": -1}, "hero.body"),
    ],
)
def test_a_damaged_file_is_refused_with_the_place(change, place):
    content = filed(veteran())
    content["hero"] |= change
    with pytest.raises(Refusal) as refusal:
        reading.read(content)
    assert refusal.value.details["text"] == place


def test_the_editor_keeps_all_of_a_copied_adversary_and_asks_for_a_domain(db):
    table = Gathering("piogre")
    address = table.url("new_creature") + "?copy=troll"
    form = table.browser(table.gwen).get(address).context["form"]
    every = [*form, *form.skills.management_form, *(field for row in form.skills for field in row)]
    fields = {each.html_name: each.value() for each in every if each.value() is not None}
    fields |= {"key": new_id(), "name": "Bridge troll"}

    answer = table.browser(table.gwen).post(address, fields | {"skills-0-domain": ""})
    assert "Combat needs a domain." in text_of(answer)
    table.browser(table.gwen).post(address, fields)

    troll = ADVERSARIES["troll"]
    saved = [each.creature for each in open_to(table.gwen).values()]
    assert replace(troll, name="Bridge troll", text=troll.text["en"]) in saved

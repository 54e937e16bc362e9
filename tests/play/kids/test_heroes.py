import json
from dataclasses import fields
from pathlib import Path

import pytest

from characters.kids import version_1
from characters.models import Character
from palantir.campaigns.ids import new_id
from palantir.rules.kids.hero import Hero, KnownSpell, Language
from palantir.rules.kids.items import Item
from palantir.rules.kids.terms import Skill
from tests.characters.keeping.cast import upload
from tests.play.cast import Evening, text_of

EXAMPLE = Path(__file__).with_name("hero-version-1.json")


def step(table, name, /, **typed):
    return table.browser(table.alice).post(table.url("hero_step", name), {"key": new_id(), **typed})


def imported(table, content):
    file = upload(json.dumps(content).encode())
    return table.browser(table.alice).post(
        table.url("import_hero"), {"key": new_id(), "file": file}
    )


def test_a_hero_is_made_from_real_dice_with_a_language_and_no_magic(table):
    table.tap(table.gwen, "set_options", purse=3, kit="javelin")
    faces = {f"face_{die}": face for die, face in enumerate((6, 5, 1, 4, 3, 2, 5, 4))}
    step(table, "dice", **faces)
    step(table, "dice", do="throw", placed=[0, 4, 1, 6, 3, 7])
    step(table, "skills", music=4, language_0="Dragon", levels_0=2)
    assert step(table, "name", do="next", name="Zélie").url.endswith("/school")
    step(table, "school", school="none")
    step(table, "name", do="next", name="Zélie")

    made = list(table.state.heroes.values())[-1]
    assert (made.name, made.strength, made.agility, made.intelligence) == ("Zélie", 9, 10, 8)
    assert (made.languages, made.school, made.spells) == ((Language("Dragon", 2),), None, ())
    assert (made.coins, made.items[0].reach, made.player) == (3, 24, table.alice.id)


def test_chance_gives_out_the_stars_that_are_left(table):
    step(table, "dice", **{f"face_{die}": 1 + 5 * (die < 2) for die in range(8)})
    step(table, "dice", placed=[2, 3, 0, 1, 4, 5])
    step(table, "skills", music=4, do="train")
    draft = table.look(table.alice, "hero_step", "skills").context["draft"]
    assert draft.skills == (*["music"] * 4, *["shooting"] * 2)


@pytest.mark.parametrize(
    ("name", "typed", "why"),
    [
        ("dice", {"do": "next"}, "Give two dice to each"),
        ("dice", {"face_0": 7}, "less than or equal to 6"),
        ("skills", {"melee": 4, "music": 3}, "more than six stars"),
        ("skills", {"levels_0": 1}, "Which language?"),
        ("skills", {"melee": "lots"}, "whole number"),
        ("school", {"school": "cheese"}, "valid choice"),
        ("name", {"do": "next", "name": " "}, "needs a name"),
    ],
)
def test_a_step_says_what_is_wrong(table, name, typed, why):
    answer = step(table, name, **typed)
    assert answer.status_code == 422
    assert why in text_of(answer)


def from_paper(table, **typed):
    return table.browser(table.alice).post(table.url("paper_hero"), {"key": new_id(), **typed})


@pytest.mark.parametrize(("typed", "left"), [("", 14), (6, 6), (0, 0), (15, 14)])
def test_a_hero_from_paper_arrives_as_hurt_as_the_sheet_says(table, typed, left):
    from_paper(table, name="Nour", max_hit_points=14, hit_points=typed, do="create")
    made = list(table.state.heroes.values())[-1]
    assert (made.name, made.hit_points, made.max_hit_points) == ("Nour", left, 14)


def test_more_hit_points_left_than_the_maximum_are_pointed_out(table):
    answer = from_paper(table, name="Nour", hit_points=11)
    assert "this hero’s maximum: 10." in text_of(answer)


def test_a_hero_is_copied_from_paper_and_the_typing_waits_meanwhile(table):
    typed = {
        "name": "Nour",
        "xp": 340,
        "strength": 9,
        "climbing": 12,
        "school": "air",
        "spell_0": "etincelle bondissante",
        "spell_1": "Sneeze",
        "language_0": "Dragon",
        "things": "2 javelins, Axe (+1 / -)",
    }
    assert "Stars so far: 13. A hero of this level has 8." in text_of(from_paper(table, **typed))
    assert 'value="Sneeze"' in table.look(table.alice, "paper_hero").text
    assert from_paper(table, **typed | {"climbing": 4}, do="create").status_code == 302

    nour = list(table.state.heroes.values())[-1]
    assert (nour.level, nour.hit_points, nour.value(Skill.CLIMBING)) == (3, 12, 13)
    assert [(each.effect, each.school) for each in nour.spells] == [
        ("hurts", "fire"),
        (None, "air"),
    ]
    assert [(each.count, each.melee, each.reach) for each in nour.items] == [(2, 0, 24), (1, 1, 0)]
    assert nour.languages == (Language("Dragon", 1),)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ({"name": " "}, "needs a name"),
        ({"strength": "lots"}, "whole number"),
        ({"level": 21}, "less than or equal to 20"),
        ({"levels_0": 2}, "Which language?"),
        ({"language_0": "elfe", "native_tongue": "Elfe"}, "already the native tongue"),
        ({"spell_0": "Sneeze"}, "Which school?"),
        ({"spell_0": "Sneeze", "school": "cheese"}, "valid choice"),
        ({"things": "rope " * 30}, "one thing a line"),
        ({"things": "rope," * 999}, "500"),
    ],
)
def test_the_paper_page_says_what_is_wrong(table, typed, why):
    answer = from_paper(table, **{"name": "Nour"} | typed, do="create")
    assert (answer.status_code, why in text_of(answer)) == (422, True)


def test_version_1_of_the_file_comes_back_out_as_it_went_in(table):
    example = json.loads(EXAMPLE.read_text("utf-8"))
    assert imported(table, example).status_code == 302
    exported = table.look(table.alice, "export_hero", Character.objects.last().id)
    assert json.loads(exported.content) == example


@pytest.mark.parametrize(
    ("rules", "file", "left_out"),
    [
        (Hero, version_1.Sheet, {"id", "player", "borrower", "modifier", "ruled_out"}),
        (Item, version_1.Item, {"id"}),
        (KnownSpell, version_1.Spell, {"id"}),
    ],
)
def test_the_file_has_every_field_of_the_rules(rules, file, left_out):
    assert {field.name for field in fields(rules)} - left_out == set(file.model_fields)


@pytest.mark.parametrize(
    ("change", "where"),
    [
        ({"hit_points": 12}, "hero.hit_points"),
        ({"doomed": True}, "hero.doomed"),
        ({"skills": {"flying": 1}}, "hero.skills"),
        ({"items": [{"name": ""}]}, "hero.items[0].name"),
        ({"languages": [{"name": n, "levels": 1} for n in ("Elfe", "ELFE")]}, "hero.languages[1]"),
    ],
)
def test_a_file_that_no_play_leads_to_is_refused(table, change, where):
    content = json.loads(EXAMPLE.read_text("utf-8"))
    content["hero"] |= change
    assert f"damaged at {where}" in text_of(imported(table, content))
    assert len(table.state.heroes) == 2


def test_a_palantir_hero_cannot_join_the_children(table):
    elsewhere = Evening()
    file = elsewhere.look(elsewhere.alice, "export_hero", elsewhere.ana).content
    answer = imported(table, json.loads(file))
    assert "This hero is for another game: Palantír RPG." in text_of(answer)
    assert len(table.state.heroes) == 2

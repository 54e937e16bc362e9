"""A face, an oracle, a chance meeting, and the people whom the GM keeps."""

from dataclasses import asdict
from html import unescape
from urllib.parse import parse_qsl

import pytest

from palantir.play.improvising import aid
from palantir.rules.names import spoken
from palantir.rules.tables import editing, writing
from palantir.rules.tables.built_in import FOR_CHILDREN, IMPROVISING, OF_GAME, built_in
from palantir.rules.tables.meeting import creature_in
from tests.play.cast import text_of
from tests.tables.cast import read, shelve


def improvising(table, **query):
    return table.look(table.gwen, "improvise", **query)


def press(table, page, command):
    """Tap the page's button for this command."""
    args = page.text.partition(f'data-tap="do={command}&amp;')[2].partition('"')[0]
    return table.tap(table.gwen, command, **dict(parse_qsl(unescape(args))))


@pytest.mark.parametrize("game", OF_GAME)
@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_built_in_table_repeats_no_row_and_survives_editing_and_export(game, language):
    for given in built_in(game).values():
        table = given.spoken(language)
        typed = {"title": table.title, "dice": editing.dice_to_declare(table)}

        assert len({entry.name for entry in table.entries}) == len(table.entries), table.title
        assert editing.from_lines(editing.as_lines(table), **typed) == table
        assert read(writing.as_csv(table, writing.COLUMNS[language])) == [table]


def test_the_tables_have_the_books_dice_and_children_get_gentler_rows():
    dice = {key: str(table.die) for key, table in IMPROVISING.items()}
    worst = built_in("kids")["encounter_reaction"].entry_for(2)

    assert [dice[f"npc_{part}"] for part in ("looks", "mannerisms", "quirks")] == ["1d12"] * 3
    assert (dice["encounter_distance"], dice["encounter_reaction"]) == ("1d6", "2d6")
    assert spoken(worst.name, "en").startswith("Temper")
    assert all(table != IMPROVISING[key] for key, table in FOR_CHILDREN.items())


def test_a_person_comes_in_one_tap_and_is_kept_in_another(table, dice):
    dice("table 5 2 4 3")
    table.tap(table.gwen, "improvise_person")
    page = improvising(table)
    press(table, page, "keep_person")

    (kept,) = aid.load(table.campaign).values()
    assert kept.texts[:4] == (
        "Cendre",
        "Hands dyed blue to the wrist",
        "Never stops watching the door",
        "Will not cross running water",
    )
    assert "In your list" in improvising(table).text
    assert "in your list already" in table.refusal(table.gwen, "keep_person", **asdict(kept))


def test_a_person_from_the_longest_rows_can_still_be_kept(table):
    for key in ("npc_names", "npc_looks"):
        shelve(table.gwen, "a " * 400 + "— " + "b" * 2000, stands_for=key)
    table.tap(table.gwen, "improvise_person")
    press(table, improvising(table), "keep_person")

    assert len(aid.load(table.campaign)) == 1


def test_kept_people_are_sorted_searched_edited_and_come_back_by_undo(table):
    for name in ("Zed", "Éowyn", "bilbo"):
        table.tap(table.gwen, "keep_person", name=name)
    (bilbo, first), *_ = kept = improvising(table).context["kept"]
    assert [person.name for _, person in kept] == ["bilbo", "Éowyn", "Zed"]

    edit = {"person": bilbo, "replaces": first.version, "name": "bilbo"}
    table.tap(table.gwen, "edit_person", **edit, notes="Has an épée")
    assert [id_ for id_, _ in improvising(table, who="EPEE").context["kept"]] == [bilbo]
    assert "Has an épée" in table.refusal(table.gwen, "edit_person", **edit, notes="Sly")
    table.tap(table.gwen, "edit_person", **edit, notes="Sly", override=1)

    table.tap(table.gwen, "forget_person", person=bilbo)
    assert bilbo not in aid.load(table.campaign)
    table.tap(table.gwen, "undo", entry=table.last)
    assert aid.load(table.campaign)[bilbo].notes == "Sly"


def test_the_oracle_answers_in_the_readers_language_or_from_the_gms_table(table, dice):
    shelve(table.gwen, "Neon\nStatic", stands_for="oracle_moods")
    dice("table 2 4")
    table.tap(table.gwen, "consult_oracle")
    french = table.browser(table.gwen).get(
        table.url("improvise"), headers={"Accept-Language": "fr"}
    )

    assert "Static + Well" in text_of(improvising(table))
    assert "Static + Puits" in text_of(french)


def test_an_encounter_is_rolled_and_opens_the_builder_with_its_creatures(table, dice):
    woods = shelve(table.gwen, "A pedlar\n2d4 loups — Chased by a bear")
    dice("table 2; how_many 3 2; table 5 1 7 1 2")
    table.tap(table.gwen, "roll_encounter", among=woods)
    page = improvising(table)

    for told in ("How many. 5", "Far:", "spotted first", "Fleeing something worse", "Hostility:"):
        assert told in text_of(page)
    foes = page.context["foes"]
    builder = table.look(table.gwen, "new_fight", count=foes["count"], **{"with": foes["chosen"]})
    assert (foes["chosen"], foes["count"], builder.status_code) == ("wolf", 5, 200)


def test_real_dice_are_asked_for_once(table):
    table.tap(table.gwen, "roll_encounter", own_dice=1)
    (card,) = improvising(table).context["cards"]
    faces = {die["field"]: 6 for die in card.dice}
    table.tap(table.gwen, "give_dice", prompt=card.id, **faces)

    assert [die["sides"] for die in card.dice] == [6, 6, 20, 6, 6]
    assert "Devotion" in text_of(improvising(table))


@pytest.mark.parametrize(
    ("row", "key"),
    [
        ("2d4 WOLVES", "wolf"),
        ("Trois loups affamés", "wolf"),
        ("Des rats géants", "giant"),
        ("Rats", "rat"),
        ("2 chevaux", "horse"),
        ("Horses", "horse"),
        ("A pirate", ""),
    ],
)
def test_a_row_names_a_creature_in_either_language_and_in_the_plural(row, key):
    creatures = {
        "wolf": {"en": "Wolf", "fr": "Loup"},
        "rat": "Rat",
        "giant": "Rat géant",
        "horse": {"en": "Horse", "fr": "Cheval"},
    }

    assert creature_in(row, creatures) == key

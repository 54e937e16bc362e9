"""A GM's tables in the place of the book's, when a hero is made."""

import json
import random

from palantir.campaigns.ids import new_id
from palantir.rules.dice import RandomDice
from palantir.rules.names import spoken
from palantir.rules.palantir.creation.draft import Draft, Stage
from palantir.rules.palantir.creation.flaws import Review
from palantir.rules.palantir.creation.rolling import Roller
from palantir.rules.palantir.creation.stand_ins import origins
from tests.play.cast import text_of
from tests.rules.palantir.cast import Script
from tests.tables.cast import read, shelve

TRADES = json.dumps(
    {
        "title": "Trades",
        "entries": [
            {"roll": "1-3", "name": "Drover", "items": ["goad", "2 bells", "épée"]},
            {"roll": "4", "name": "Reeve", "items": ["tally stick"]},
        ],
    }
)


def roller(dice, **texts):
    return Roller(dice, 200, origins=origins({key: read(text)[0] for key, text in texts.items()}))


def test_a_career_is_rolled_on_its_own_die_and_brings_its_items_as_the_shop_has_them():
    draft = roller(Script("table 3"), careers=TRADES).background(Draft(), 1, "careers")
    goad, bells, sword = draft.backgrounds[1].items

    assert (goad.name, bells.name, bells.count) == ("goad", "bells", 2)
    assert (spoken(sword.name, "en"), bool(sword.damage)) == ("Sword", True)


def test_a_backgrounds_details_are_what_it_knows():
    rolling = roller(Script("table 1"), backgrounds="Sailor — Knots, Ports, Storms")

    past = rolling.background(Draft(), 0, "backgrounds").backgrounds[0]
    assert (past.name, past.knowledge) == ("Sailor", ("Knots", "Ports", "Storms"))


def test_tables_of_one_row_still_make_a_legal_hero():
    keys = (
        "backgrounds",
        "careers",
        "traits",
        "desires",
        "goals",
        "personalities",
        "arcs",
        "names",
    )
    draft = roller(RandomDice(random.Random(1)), **dict.fromkeys(keys, "Odd")).the_rest(Draft())

    assert (draft.name, draft.story.trait, draft.backgrounds[0].name) == ("Odd",) * 3
    assert Review(draft, purse=200).first_flawed is None


def test_what_a_stand_in_gave_can_be_rolled_again():
    rolling = roller(Script("table 1; table 2"), names="Osk\nUna")

    assert rolling.again(rolling.again(Draft(), Stage.NAME), Stage.NAME).name == "Una"


def test_a_players_hero_is_made_from_the_imported_careers(table):
    shelve(table.gwen, TRADES, stands_for="careers")
    alice, step = table.browser(table.alice), table.url("hero_step", "backgrounds")

    page = text_of(alice.get(step))
    assert "1–3 · Drover" in page
    assert "Roll d4" in page
    assert "Apothecary" not in page

    alice.post(step, {"past1": "careers_2", "do": "rest"})
    alice.post(table.url("hero_step", "name"), {"name": "Osk", "do": "next", "key": new_id()})
    osk = next(hero for hero in table.state.heroes.values() if hero.name == "Osk")
    assert osk.backgrounds[1].name == "Reeve"
    assert "tally stick" in [item.name for item in osk.items]

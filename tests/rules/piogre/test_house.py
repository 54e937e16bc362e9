import random

import pytest

from palantir.rules.dice import RandomDice
from palantir.rules.piogre.creation.draft import Draft, hero_from, stages, unfinished
from palantir.rules.piogre.creation.rolling import Roller
from palantir.rules.piogre.editions import Edition, Module
from palantir.rules.piogre.table import Options
from palantir.rules.piogre.traits import Kind
from tests.rules.cast import refused
from tests.rules.piogre.cast import Game, d, hero


def test_a_module_takes_its_dependants_with_it_and_brings_what_it_needs():
    game = Game(hero())
    game.gm("switch_module", module="endurance")
    assert game.table.rules.modules == {"defences", "traits", "species", "levels"}
    game.gm("switch_module", module="focus", on=True)
    assert game.table.rules.modules == set(Module)


def test_switching_a_module_off_silences_a_trait_and_keeps_it():
    game = Game(hero("Ana", "hardy:2"))
    game.gm("switch_module", module="traits")
    assert (game["ana"].endurance, game["ana"].in_force) == (6, [])
    game.gm("switch_module", module="traits", on=True)
    assert game["ana"].max_endurance == 8


def test_the_gm_creates_acrobatics_and_whoever_learnt_it_keeps_it():
    game = Game(hero())
    game.gm("write_skill", name="Acrobatics", base="body", access="specialist")
    with refused("skill_exists"):
        game.gm("write_skill", name="ATHLETISME", base="body", access="common")
    key = list(game.table.options.skills)[-1]
    game.ana("make_test", d(6, 3), skill=key)
    assert not game.roll.succeeded

    game.gm("grant_skill", who="ana", skill=key)
    game.gm("drop_skill", skill=key)
    assert [each.skill.name for each in game["ana"].skills] == ["Acrobatics"]


def test_a_skill_of_the_book_is_altered_dropped_and_brought_back():
    game = Game(hero())
    game.gm("write_skill", skill="divination", name="Divination", base="mind", access="common")
    game.ana("make_test", d(4, 1), skill="divination")
    game.gm("drop_skill", skill="perception")
    assert "perception" not in game.table.options.skills
    game.start()  # which still rolls it
    game.gm("restore_skill", skill="perception")
    assert "perception" in game.table.options.skills


def test_a_core_hero_is_a_name_a_skill_and_a_trait():
    assert stages(Options(Edition.CORE)) == ["skill", "trait", "name"]


def test_a_heroic_vampire():
    draft = Draft(name="Ana", body=1, kind=Kind.HEROIC, species="vampire")
    ana = hero_from(draft, Options())
    assert (ana.body, ana.mind, ana.endurance, ana.heroism) == (1, 2, 6, 2)
    assert [trait.kind for trait in ana.traits] == ["heroic", "undead", "night_sighted", "vampiric"]


@pytest.mark.parametrize("edition", Edition)
def test_the_dice_always_finish_a_hero_and_keep_what_was_chosen(edition):
    roller = Roller(RandomDice(random.Random(6)), Options(edition))
    for _ in range(100):
        draft = roller.the_rest(Draft(name="Ana"))
        ana = hero_from(draft, roller.options)
        assert not unfinished(draft, roller.options)
        assert (ana.name, len(ana.in_force), ana.body + ana.mind) == ("Ana", 1, 3)
        assert [each.points for each in ana.skills] == [1]


def test_the_rest_of_a_half_made_choice_is_rolled_around_it():
    roller = Roller(RandomDice(random.Random(6)), Options())
    draft = roller.the_rest(Draft(skill="craft", kind=Kind.KNOWLEDGE, species="own"))
    assert (draft.skill, draft.kind) == ("craft", "knowledge")
    assert draft.domain and draft.subject

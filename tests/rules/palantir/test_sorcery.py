from dataclasses import replace

import pytest

from palantir.rules.palantir.morale import wavering
from palantir.rules.palantir.prompts import Defence, HeldRoll
from tests.rules.palantir.cast import hero, refused
from tests.rules.palantir.house_cast import FIREBALL, LULLABY, choosing, house_game, key, writing

SUCCESS, FAILURE, FUMBLE = "fate 11, bravery 3 3", "fate 2", "fate 1"


def holding(spell=FIREBALL, vessel="scroll", **uses):
    game = house_game(hero("Ana", mind=2), hero("Bo", "helmet", endurance=5))
    game.gm("give_catalyst", to="ana", spell=key(spell), vessel=vessel, **uses)
    return game, game["ana"].items[0].id


def test_a_spell_is_a_mind_roll_that_costs_an_action_point_and_a_use():
    game, scroll = holding(count=2)
    wolf, dragon = game.start("wolf", "dragon", first="ana")
    dice = f"{SUCCESS}; damage 3 4; damage 6 6; damage 1 2"
    game.ana("cast_spell", dice, item=scroll, targets=[wolf, dragon])
    assert game.roll.check.attribute == "mind"
    assert (game[wolf].endurance, game[dragon].endurance) == (10 - 7, 30 - 3)
    assert (game.item(scroll).count, game.table.action_points_left) == (1, 0)


def test_a_spell_can_have_its_own_threshold_heal_and_give_a_condition():
    game, wand = holding(LULLABY, "wand")
    game.ana("cast_spell", "fate 9; healing 3; rounds 2", item=wand, targets="bo")
    assert game["bo"].endurance == 8
    assert [(each.name, each.rounds) for each in game["bo"].afflictions] == [("Asleep", 2)]
    assert not game.item(wand).empty


def test_a_failure_is_a_mishap_on_a_d12_and_spends_a_use():
    game, scroll = holding(usage=4)
    game.ana("cast_spell", f"{FAILURE}; mishap 12; usage 2", item=scroll, targets="bo")
    assert (game.told("mishap")["name"]["en"], game["bo"].endurance) == ("Forgetting", 5)
    with refused("is_empty", overridable=True):
        game.ana("cast_spell", item=scroll)


@pytest.mark.parametrize(("vessel", "left"), [("scroll", []), ("wand", [4])])
def test_a_critical_failure_is_a_mishap_too_and_burns_a_scroll(vessel, left):
    game, catalyst = holding(vessel=vessel, count=5)
    game.ana("cast_spell", f"{FUMBLE}; mishap 1", item=catalyst)
    assert "mishap" in game.kinds
    assert ([item.count for item in game["ana"].items], game["ana"].xp) == (left, 1)


def test_mishap_4_is_a_disadvantage_on_the_next_action_only():
    game, scroll = holding()
    game.ana("cast_spell", f"{FAILURE}; mishap 4", item=scroll)
    game.gm("roll_attribute", "fate 5 9", hero="ana", attribute="strength", secret=True)
    game.ana("roll_attribute", "fate 12 11", attribute="strength")
    assert game.roll.kept == 11
    game.ana("roll_attribute", "fate 12", attribute="strength")
    assert game.roll.check.modifiers == ()


def test_mishap_4_spares_a_defence_and_waits_for_an_action():
    game, scroll = holding()
    (wolf,) = game.start("wolf", first="ana")
    game.ana("cast_spell", f"{FAILURE}; mishap 4", item=scroll)
    game.ana("hand_over", to=wolf)
    game.gm("creature_attack", foe=wolf, target="ana")
    game.ana("defend", "fate 11", prompt=Defence, way="dodge")
    assert (game.roll.check.modifiers, game["ana"].reeling) == ((), True)


@pytest.mark.parametrize(
    ("dice", "shaken"), [(f"{SUCCESS}; damage 1 1", True), (f"{FAILURE}; mishap 5", False)]
)
def test_a_spell_that_works_tests_the_enemies_nerve(dice, shaken):
    game, scroll = holding()
    (bandit,) = game.start("bandit", first="ana")
    game.ana("cast_spell", dice, item=scroll)
    assert wavering(game.table.fight) == ({bandit: ["saw_magic"]} if shaken else {})


def test_forcing_fate_comes_before_the_mishap():
    game, scroll = holding(count=1)
    game.ana("cast_spell", "fate 9, bravery 2 2", item=scroll, targets="bo")
    assert (game.kinds, game.item(scroll).count) == (["cast"], 1)
    game.ana("force_fate", "bravery 1; damage 1 2", prompt=HeldRoll)
    assert (game["bo"].endurance, game.item(scroll).count) == (5 - (3 - 1), 0)


def test_a_catalyst_follows_its_spell_through_a_renaming():
    game, scroll = holding()
    inferno = replace(FIREBALL, name="Inferno", damage="4d6")
    game.gm(writing("spells", inferno, replacing=FIREBALL))
    assert game.item(scroll).spell == inferno


def test_switching_off_leaves_an_ordinary_item_and_loses_nothing():
    game, scroll = holding()
    game.ana("cast_spell", f"{FAILURE}; mishap 4", item=scroll)
    game.gm(choosing(sorcery=False))
    assert (game["ana"].catalysts, game["ana"].reeling) == ([], False)
    with refused("extension_off"):
        game.ana("cast_spell", item=scroll)
    game.gm(choosing(sorcery=True))
    assert (game["ana"].catalysts[0].spell, game["ana"].reeling) == (FIREBALL, True)

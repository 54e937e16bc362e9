import pytest

from tests.rules.palantir.cast import Game, hero, refused


@pytest.mark.parametrize("value", ["endurance", "bravery", "xp", "coins"])
def test_a_player_keeps_their_own_counts(value):
    game = Game(hero())
    game.ana("adjust", value=value, change="7")
    game.ana("adjust", value=value, change="−2")
    assert getattr(game["ana"], value) == 5
    with refused("unchanged"):
        game.ana("adjust", value=value, change="5")


@pytest.mark.parametrize("value", ["level", "strength", "countdown"])
def test_the_rest_is_the_gms(value):
    with refused("gm_only"):
        Game(hero()).ana("adjust", value=value, change="2")


def test_endurance_typed_to_nothing_fells_the_hero_and_healing_alone_does_not_wake_them():
    game = Game(hero())
    game.ana("adjust", "countdown 3", value="endurance", change="0")
    game.gm("affect", amount=4, targets="ana", healing=True)
    assert (game["ana"].endurance, game["ana"].unconscious) == (4, True)


@pytest.mark.parametrize("condition", ["wounded", "exhausted", "hungry", "poisoned", "pessimistic"])
def test_a_player_notes_a_condition_and_the_gm_lifts_it(condition):
    game = Game(hero())
    game.ana("set_condition", condition=condition, on=True)
    assert game["ana"].conditions == [condition]
    with refused("gm_only"):
        game.ana("set_condition", condition=condition, on=False)
    game.gm("set_condition", hero="ana", condition=condition, on=False)
    assert game["ana"].conditions == []


def test_an_overloaded_hero_must_drop_something():
    game = Game(hero("Ana", *["rope"] * 11))
    with refused("exhausted_by_load"):
        game.gm("set_condition", hero="ana", condition="exhausted", on=False)


def test_damage_to_several_counts_each_once_and_armour_if_asked():
    game = Game(hero("Ana", "mail"))
    (bear,) = game.start("bear")
    game.gm("affect", amount=4, targets=["ana", bear, "ana"], armour=True)
    assert (game["ana"].endurance, game[bear].endurance) == (7, 16)


def test_players_hear_of_a_creatures_death_and_return_but_not_of_its_numbers():
    game = Game(hero())
    (bear,) = game.start("bear")
    game.gm("adjust_creature", foe=bear, value="endurance", change="0")
    assert [event.kind for event in game.public] == ["slain"]
    game.gm("affect", amount=4, targets=bear, healing=True)
    assert [event.kind for event in game.public] == ["returned"]


def test_the_gm_can_give_more_action_points_than_a_hero_has():
    game = Game(hero())
    game.start("bear", first="ana")
    game.gm("adjust_turn", value="action_points", change="3")
    game.ana("other_action")
    assert game.table.action_points_left == 2

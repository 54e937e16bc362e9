import pytest

from palantir.rules.palantir.rounds import anything_counts
from tests.rules.palantir.cast import Game, hero, refused


def hurt_troll(amount, damage_type="physical"):
    game = Game(hero("Ana"))
    (troll,) = game.start("troll", first="ana")
    game.gm("affect", amount=amount, targets=troll, damage_type=damage_type)
    return game, troll


@pytest.mark.parametrize(
    ("amount", "damage_type", "endurance"),
    [(10, "physical", 18), (1, "cold", 25), (10, "fire", 15), (10, "acid", 15)],
)
def test_a_troll_regains_three_unless_fire_or_acid_hurt_it(amount, damage_type, endurance):
    game, troll = hurt_troll(amount, damage_type)
    game.ana("hand_over", to=troll)
    assert game[troll].endurance == endurance


def test_fire_stops_it_for_one_turn_only():
    game, troll = hurt_troll(10, "fire")
    game.ana("hand_over", to=troll)
    game.gm("hand_over", to=troll)
    assert game[troll].endurance == 18


@pytest.mark.parametrize(("amount", "endurance"), [(10, 11), (21, 0)])
def test_a_troll_alight_burns_before_it_can_heal(amount, endurance):
    game, troll = hurt_troll(amount)
    game.gm("add_ongoing_damage", who=troll, sides=4, damage_type="fire")
    game.ana("hand_over", "damage 4", to=troll)
    assert game[troll].endurance == endurance


def test_ongoing_damage_ignores_armour_and_steps_down_until_it_is_out():
    game = Game(hero("Ana", "mail"))
    game.gm("add_ongoing_damage", who="ana", sides=6, damage_type="acid")
    seen = []
    for face in (3, 2, 1):
        game.gm("next_round", f"damage {face}")
        seen.append((game["ana"].endurance, [each.usage for each in game["ana"].afflictions]))
    assert seen == [(7, [6]), (5, [4]), (4, [])]
    assert not anything_counts(game.table)


def test_it_falls_at_the_start_of_a_turn_or_at_the_rounds_end_for_the_unconscious():
    game = Game(hero("Ana"), hero("Bo"))
    (wolf,) = game.start("wolf", first=0)
    for who in ("ana", "bo"):
        game.gm("add_ongoing_damage", who=who, sides=6, damage_type="fire")
    game.gm("set_condition", "countdown 4", hero="bo", condition="unconscious", on=True)
    game.gm("hand_over", "damage 3", to="ana")
    assert (game["ana"].endurance, game["bo"].endurance) == (7, 10)
    game.ana("hand_over", "damage 4", to=wolf)
    assert (game["ana"].endurance, game["bo"].endurance) == (7, 6)


def test_a_timed_condition_counts_every_rounds_end_and_carries_over_from_a_fight():
    game = Game(hero("Ana"))
    (wolf,) = game.start("wolf", first="ana")
    game.ana("add_condition", who="ana", name="Paralysed", rounds="2")
    game.ana("hand_over", to=wolf)
    game.gm("hand_over", to=wolf)
    with refused("fight_under_way"):
        game.gm("next_round")
    game.gm("end_fight")
    assert [each.rounds for each in game["ana"].afflictions] == [1]
    assert anything_counts(game.table)
    game.gm("next_round")
    assert game["ana"].afflictions == ()

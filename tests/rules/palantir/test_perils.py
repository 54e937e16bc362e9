import pytest

from palantir.rules.palantir.prompts import AskedRoll
from tests.rules.palantir.cast import Game, hero


def exposed(peril, dice, severity="serious", **ana):
    game = Game(hero("Ana", "mail", **ana))
    game.gm("expose", peril=peril, severity=severity, heroes="ana")
    game.ana("answer_roll", dice, prompt=AskedRoll)
    return game


@pytest.mark.parametrize(
    ("severity", "fate", "kept"), [("mild", "2 10", 10), ("serious", "10", 10), ("dire", "2 10", 2)]
)
def test_severity_sets_the_mode_of_a_constitution_roll(severity, fate, kept):
    roll = exposed("fall", f"fate {fate}; damage 1", severity).roll
    assert (roll.check.attribute, roll.kept) == ("constitution", kept)


@pytest.mark.parametrize(
    ("peril", "sides"), [("cold", 4), ("fall", 12), ("fire", 6), ("suffocation", 4), ("poison", 6)]
)
@pytest.mark.parametrize(("fate", "lost"), [(12, 2), (10, 3), (2, 3)])
def test_the_first_loss_is_immediate_and_ignores_armour(peril, sides, fate, lost):
    game = exposed(peril, f"fate {fate}; damage 3")
    (thrown,) = next(event.data["thrown"] for event in game.events if "thrown" in event.data)
    harm = ["poisoned" if peril == "poison" else "wounded"] if fate == 2 else []
    assert (thrown.sides, game["ana"].endurance, game["ana"].conditions) == (sides, 10 - lost, harm)


@pytest.mark.parametrize("peril", ["cold", "fire", "suffocation"])
def test_a_critical_success_halves_every_round_until_it_is_ended(peril):
    game = exposed(peril, "fate 12; damage 3")
    game.gm("next_round", "damage 4")
    game.ana("end_affliction", who="ana", affliction=game["ana"].afflictions[0].id)
    game.gm("next_round")
    assert game["ana"].endurance == 6


def test_valyrian_blood_halves_fire_alone():
    assert exposed("fire", "fate 10; damage 5", people="valyrian")["ana"].endurance == 7
    assert exposed("fall", "fate 10; damage 5", people="valyrian")["ana"].endurance == 5


@pytest.mark.parametrize(("fate", "rest", "left"), [(10, "", 10), (2, "healing 2; damage 4", 5)])
def test_poison_bites_after_a_long_rest_only_if_it_took(fate, rest, left):
    game = exposed("poison", f"fate {fate}; damage 3")
    game.ana("rest", rest, length="long_rest")
    assert game["ana"].endurance == left

from fractions import Fraction

import pytest

from palantir.rules.palantir.circumstances import check_for
from palantir.rules.palantir.hope import Hope
from palantir.rules.palantir.prompts import HeldRoll
from palantir.rules.palantir.terms import Attribute, Condition
from palantir.rules.party import Status
from tests.rules.palantir.cast import Game, hero, refused
from tests.rules.palantir.house_cast import choosing


def table(*heroes):
    game = Game(*heroes)
    game.gm(choosing(hope=True))
    return game


def tormented(*items, **fields):
    return table(hero("Ana", *items, hope=Hope(0), **fields))


def test_hope_starts_at_a_d10_and_steps_down_on_1_or_2():
    game = table(hero())
    game.ana("roll_hope", "usage 3")
    assert game["ana"].hope.sides == 10
    game.ana("roll_hope", "usage 2")
    assert game["ana"].hope.sides == 8


def test_terror_rolls_for_each_hero_who_has_hope_left():
    game = table(hero("Ana", hope=Hope(4)), hero("Bo", hope=Hope(0)), hero("Cy"))
    game.gm("terrify", "usage 1", heroes=["ana", "bo"])
    assert game.kinds == ["essence_emptied", "tormented", "still_tormented"]
    with refused("is_empty"):
        game.ana("roll_hope")


def test_torment_zeroes_1_2_and_3_and_disfavours_nothing():
    game = tormented(strength=3)
    game.ana("roll_attribute", "fate 9, bravery 3 2 4", attribute="strength")
    assert (game.roll.total, game.roll.succeeded, game["ana"].disfavoured()) == (13, False, [])
    assert game.waiting(HeldRoll)[0].roll.chance_if_forced == Fraction(1, 2)
    game.ana("force_fate", "bravery 3", prompt=HeldRoll)
    assert (game.roll.total, game.roll.succeeded) == (13, False)


@pytest.mark.parametrize(("score", "percent"), [(0, 25.00), (1, 29.17), (2, 37.50), (3, 40.43)])
def test_a_tormented_hero_s_chances(score, percent):
    game = tormented(mind=score)
    chance = check_for(game.table, game["ana"], Attribute.MIND).chance
    assert round(float(chance) * 100, 2) == percent


def test_four_crises_give_d8_d6_d4_d4_and_then_comes_madness():
    game, returned = table(hero()), []
    for crises in range(5):
        while game["ana"].hope.sides:
            game.ana("roll_hope", "usage 1")
        if crises < 4:
            game.gm("start_crisis", "panic 1; rounds 1", hero="ana", crises=crises)
            returned.append(game["ana"].hope.sides)
    assert returned == [8, 6, 4, 4]
    assert (game.kinds[-1], game["ana"].status) == ("went_mad", Status.RETIRED)

    game.ana("roll_madness", "madness 3")
    assert game.told("madness_told")["name"]["fr"] == "Amnésie totale"
    with refused("gm_only"):
        game.ana("set_status", status="active")
    game.gm("set_hope", hero="ana", sides=4, crises=4)
    assert (game["ana"].hope, game["ana"].status) == (Hope(4, 4), Status.ACTIVE)


def test_a_crisis_needs_torment_and_starts_once():
    game = table(hero())
    with refused("not_tormented", overridable=True):
        game.gm("start_crisis", hero="ana", crises=0)
    game.gm("start_crisis", "panic 3", hero="ana", crises=0, override=True)
    with refused("already_answered"):
        game.gm("start_crisis", hero="ana", crises=0, override=True)


@pytest.mark.parametrize(("face", "condition"), [(3, "pessimistic"), (5, "wounded")])
def test_panic_3_and_5_change_the_sheet(face, condition):
    game = tormented(bravery=4)
    game.gm("start_crisis", f"panic {face}", hero="ana", crises=0)
    assert (game["ana"].conditions, game["ana"].afflictions) == ([Condition(condition)], ())


@pytest.mark.parametrize("face", [1, 2, 4, 6])
def test_the_other_panics_last_1d6_rounds(face):
    game = tormented()
    game.gm("start_crisis", f"panic {face}; rounds 2", hero="ana", crises=0)
    game.gm("next_round")
    assert [each.rounds for each in game["ana"].afflictions] == [1]
    game.gm("next_round")
    assert game["ana"].afflictions == ()


def test_a_seized_heart_stops_every_action():
    game = tormented("sword")
    game.gm("start_crisis", "panic 6; rounds 3", hero="ana", crises=0)
    with refused("helpless", overridable=True):
        game.ana("attack", weapon="ana_sword")


@pytest.mark.parametrize("auto_defence", [False, True])
def test_a_seized_heart_leaves_only_armour_against_a_blow(auto_defence):
    game = tormented("helmet", auto_defence=auto_defence)
    (wolf,) = game.start("wolf", first=0)
    game.gm("start_crisis", "panic 6; rounds 3", hero="ana", crises=0)
    game.gm("creature_attack", foe=wolf, target="ana")
    assert (game["ana"].endurance, game.table.prompts) == (10 - (5 - 1), {})


def test_switching_off_lifts_torment_and_loses_nothing():
    game = table(hero(hope=Hope(0, 2), strength=1))
    game.gm(choosing(hope=False))
    game.ana("roll_attribute", "fate 9, bravery 3", attribute="strength")
    assert game.roll.succeeded
    with refused("extension_off"):
        game.ana("roll_hope")
    game.gm(choosing(hope=True))
    assert (game["ana"].tormented, game["ana"].hope.crises) == (True, 2)

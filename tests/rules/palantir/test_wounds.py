import pytest

from palantir.rules.palantir.hero import Consciousness
from palantir.rules.palantir.prompts import AskedRoll, ItemToLose, PointToLose
from palantir.rules.party import Status
from tests.rules.palantir.cast import Game, hero, refused


def fallen(*items, countdown=2, **ana):
    game = Game(hero("Ana", *items, **ana), hero("Bo"))
    game.gm("affect", f"countdown {countdown}", amount=99, targets="ana")
    return game


def last_hope(game, face):
    game.gm("decide_fate", f"last_hope {face}", hero="ana", choice="last_hope")
    return game["ana"]


@pytest.mark.parametrize("condition", ["wounded", "poisoned"])
def test_a_wound_on_top_of_a_wound_or_poison_fells_a_hero(condition):
    game = Game(hero("Ana", **{condition: True}))
    game.gm("ask_wound_roll", loss=3, heroes="ana")
    game.ana("answer_roll", "fate 2; countdown 3", prompt=AskedRoll)
    ana = game["ana"]
    assert (ana.endurance, ana.wounded, ana.unconscious, ana.countdown) == (7, True, True, 3)
    with refused("cannot_act"):
        game.ana("roll_attribute", attribute="mind")


def test_the_countdown_leaves_out_the_round_of_the_fall():
    game = fallen()
    counts = []
    for dice in ("", "", "last_hope 12"):
        game.gm("next_round", dice)
        counts.append(game["ana"].countdown)
    assert (counts, game["ana"].endurance) == ([2, 1, 0], 0)


@pytest.mark.parametrize(
    ("face", "outcome"),
    [
        (2, "point"),
        (3, "point"),
        (4, "item"),
        (5, "item"),
        (6, "exhausted"),
        (11, "exhausted"),
        (12, "scar"),
    ],
)
def test_a_survivor_of_the_last_hope_table_stays_down_but_stable(face, outcome):
    game = fallen("rope", mind=1)
    ana = last_hope(game, face)
    assert (game.kinds, ana.consciousness) == ([f"last_hope_{outcome}"], Consciousness.STABLE)
    assert (ana.scars, "exhausted" in ana.conditions) == (face == 12, outcome == "exhausted")


def test_the_dead_stay_dead():
    game = fallen()
    assert last_hope(game, 1).status is Status.DEAD
    with refused("not_a_target"):
        game.gm("affect", amount=3, targets="ana", healing=True)
    with refused("cannot_act"):
        game.gm("set_condition", hero="ana", condition="unconscious", on=False)
    game.gm("adjust", hero="ana", value="endurance", change="-3")
    assert game["ana"].countdown == 0


def test_the_player_picks_the_point_lost_and_going_away_does_not_cancel_it():
    game = fallen(constitution=1)
    last_hope(game, 2)
    game.ana("set_status", status="away")
    with refused("nothing_to_lose"):
        game.ana("lose_point", prompt=PointToLose, attribute="mind")
    game.ana("lose_point", prompt=PointToLose, attribute="constitution")
    assert game["ana"].max_endurance == 10


def test_the_gm_picks_the_item_lost():
    game = fallen("rope", "saw")
    last_hope(game, 4)
    with refused("gm_only"):
        game.ana("lose_item", prompt=ItemToLose, item="ana_saw")
    game.gm("lose_item", prompt=ItemToLose, item="ana_rope")
    assert [item.id for item in game["ana"].items] == ["ana_saw"]


@pytest.mark.parametrize("face", [2, 4])
def test_a_hero_with_nothing_to_lose_is_not_asked(face):
    game = fallen()
    last_hope(game, face)
    assert game.table.prompts == {}


def test_an_attack_on_a_stabilised_hero_goes_straight_to_the_table():
    game = fallen()
    game.bo("stabilise", patient="ana")
    (wolf,) = game.start("wolf", first=0)
    game.gm("creature_attack", "last_hope 1", foe=wolf, target="ana")
    assert game["ana"].status is Status.DEAD


def test_other_damage_restarts_a_stabilised_heros_count():
    game = fallen()
    game.bo("stabilise", patient="ana")
    game.gm("affect", "countdown 4", amount=1, targets="ana")
    assert (game["ana"].consciousness, game["ana"].countdown) == (Consciousness.DYING, 4)

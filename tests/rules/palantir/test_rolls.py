import pytest

from palantir.rules.palantir.book import Background
from palantir.rules.palantir.prompts import HeldRoll, PointToGive
from palantir.rules.party import Status
from tests.rules.palantir.cast import Game, hero, refused


def pair(**ana):
    return Game(hero("Ana", **{"strength": 2} | ana), hero("Bo"))


def lift(game, dice, **how):
    game.ana("roll_attribute", dice, attribute="strength", **how)
    return game.roll


@pytest.mark.parametrize(
    ("ana", "how", "dice", "total", "result", "xp", "points", "held"),
    [
        ({}, {}, "fate 7, bravery 3 4", 14, "success", 0, 0, 0),
        ({}, {}, "fate 6, bravery 6 1", 13, "failure", 0, 1, 1),
        ({"strength": 3}, {}, "fate 1, bravery 6 6 6", 19, "critical_failure", 1, 3, 0),
        ({}, {"edge": 1}, "fate 1 9, bravery 2 3", 14, "success", 0, 0, 0),
        ({"wounded": True}, {}, "fate 11 9, bravery 4 3, malus 6", 10, "failure", 0, 0, 1),
        (
            {"strength": 0, "wounded": True},
            {"helper": "bo"},
            "fate 12, malus 6",
            6,
            "critical_success",
            0,
            0,
            0,
        ),
        ({}, {"edge": -1}, "fate 12 1, bravery 5 5", 11, "critical_failure", 1, 0, 0),
        ({}, {"threshold": 16}, "fate 7, bravery 4 4", 15, "failure", 0, 0, 1),
        ({}, {}, "fate 5, bravery 1 1", 7, "failure", 0, 0, 0),
        ({}, {}, "fate 6, bravery 1 1", 8, "failure", 0, 0, 1),
    ],
)
def test_worked_rolls(ana, how, dice, total, result, xp, points, held):
    game = pair(**ana)
    roll = lift(game, dice, **how)
    assert (roll.total, roll.result, game["ana"].xp) == (total, result, xp)
    assert (len(game.waiting(PointToGive)), len(game.waiting(HeldRoll))) == (points, held)


def test_help_a_background_and_a_gift_are_one_advantage_each():
    game = pair(people="bardings", backgrounds=(Background("Sailor"),))
    roll = lift(game, "fate 2 12", helper="bo", fitting=["background_0", "gift"], edge=-1)
    assert sorted(modifier.edge for modifier in roll.check.modifiers) == [-1, 1, 1, 1]
    assert roll.kept == 12


@pytest.mark.parametrize("helper", ["ana", "bo", "nobody"])
def test_only_a_companion_who_can_act_helps(helper):
    game = Game(hero("Ana"), hero("Bo", status=Status.AWAY))
    assert lift(game, "fate 12", helper=helper).check.modifiers == ()


def test_xp_on_every_failure_waits_for_the_failure_to_stand():
    game = Game(hero("Ana", strength=2), xp_on_every_failure=True)
    lift(game, "fate 11")
    assert game["ana"].xp == 0
    game.ana("accept_roll", prompt=HeldRoll)
    assert game["ana"].xp == 1


def test_reaching_a_threshold_of_xp_is_announced():
    game = pair(xp=4)
    lift(game, "fate 1")
    assert game.kinds == ["tested", "gained_xp", "level_due"]


def test_a_six_goes_to_a_companion_and_blocks_nothing():
    game = pair()
    lift(game, "fate 12, bravery 6 1")
    lift(game, "fate 12")
    with refused("not_a_companion"):
        game.ana("give_point", prompt=PointToGive, to="ana")
    with refused("not_yours"):
        game.bo("give_point", prompt=game.waiting(PointToGive)[0].id, to="bo")
    game.ana("give_point", prompt=PointToGive, to="bo")
    assert (game["ana"].bravery, game["bo"].bravery, game.table.prompts) == (1, 2, {})


def test_a_six_lapses_with_no_companion():
    game = Game(hero("Ana", strength=2), hero("Bo", status=Status.AWAY))
    lift(game, "fate 12, bravery 6 6")
    assert game.table.prompts == {}


def test_forcing_fate_adds_a_die_and_pessimism_waits_for_the_next_roll():
    game = pair()
    lift(game, "fate 6")
    game.ana("force_fate", "bravery 6", prompt=HeldRoll)
    assert (game.roll.total, game.roll.result, game["ana"].bravery) == (14, "success", 0)
    assert len(game.waiting(PointToGive)) == 1
    assert lift(game, "fate 12 12, malus 1").check.disfavoured


def test_fate_is_forced_once_between_long_rests():
    game = pair(bravery=3)
    lift(game, "fate 11")
    game.ana("force_fate", "bravery 1", prompt=HeldRoll)
    lift(game, "fate 11")
    assert not game.waiting(HeldRoll)
    game.ana("rest", length="long_rest")
    lift(game, "fate 11")
    assert len(game.waiting(HeldRoll)) == 1
    assert game["ana"].bravery == 2


def test_playing_on_accepts_a_held_roll():
    game = pair()
    lift(game, "fate 11")
    (held,) = game.waiting(HeldRoll)
    lift(game, "fate 12")
    with refused("already_answered"):
        game.ana("force_fate", prompt=held.id)


@pytest.mark.parametrize("dice", ["fate 1, bravery 6 6", "fate 11"])
def test_the_gms_secret_roll_leaves_no_trace(dice):
    game = pair()
    before = game.table
    game.gm("roll_attribute", dice, hero="ana", attribute="strength", secret=True)
    assert (game.table, game.kinds, game.public) == (before, ["tested"], [])


def test_a_players_secret_roll_is_not_shown_to_whoever_plays_on():
    game = Game(hero("Ana", strength=2), hero("Bo"), xp_on_every_failure=True)
    game.start("bandit", first="bo")
    lift(game, "fate 11", secret=True)
    assert [event.audience for event in game.events] == ["actor"]
    game.bo("hand_over", to="ana")
    assert [e.audience for e in game.events if e.kind == "gained_xp"] == ["gm"]

import pytest

from palantir.rules.palantir.prompts import AskedRoll, Gathering
from tests.rules.palantir.cast import Game, group, hero, refused


def asked(**how):
    game = Game(hero("Ana", mind=2), hero("Bo"))
    game.gm("ask_roll", attribute="mind", heroes=["ana", "bo", "ana"], **how)
    return game


def answers(game):
    return [(a.name, a.result, a.total, a.threshold) for a in game.waiting(Gathering)[0].answers]


def test_results_gather_under_the_gms_terms():
    game = asked(threshold=16, edge=1)
    game.ana("answer_roll", "fate 2 9, bravery 4 3", prompt=AskedRoll)
    game.gm("roll_for_everyone", "fate 2 3")
    assert answers(game) == [("Ana", "success", 16, 16), ("Bo", "failure", 3, 16)]
    with refused("already_answered"):
        game.gm("roll_for_everyone")


def test_the_gm_can_accept_a_failure_that_a_player_is_mulling_over():
    game = asked()
    game.ana("answer_roll", "fate 11", prompt=AskedRoll)
    assert answers(game) == []
    game.gm("roll_for_everyone", "fate 12")
    assert answers(game)[0] == ("Ana", "failure", 13, 14)


def test_a_roll_can_be_withdrawn_from_one_hero_or_all():
    game = asked()
    game.gm("withdraw_roll", prompt=AskedRoll)
    assert [each.hero for each in game.waiting(AskedRoll)] == ["bo"]
    game.gm("dismiss_gathering", prompt=Gathering)
    assert game.table.prompts == {}


def test_a_secret_roll_asks_nobody():
    game = Game(hero("Ana"))
    game.gm("ask_roll", "fate 1", attribute="mind", heroes="ana", secret=True)
    assert (game.table.prompts, game.public, game["ana"].xp) == ({}, [], 0)


def test_somebody_must_be_asked():
    with refused("nobody_chosen", field="heroes"):
        Game(hero("Ana")).gm("ask_roll", attribute="mind")


def about_to_fall():
    game = Game(hero("Ana", endurance=1))
    game.gm("ask_wound_roll", loss=3, heroes="ana")
    game.ana("answer_roll", "fate 9", prompt=AskedRoll)
    return game


def test_a_hero_felled_by_a_held_roll_makes_no_ordinary_roll():
    game = about_to_fall()
    game.gm("ask_roll", attribute="mind", heroes="ana")
    game.gm("roll_for_everyone", "countdown 2")
    assert game.kinds == ["accepted", "lost", "fell", "wounded"]


def test_but_still_faces_a_peril():
    game = about_to_fall()
    game.gm("expose", peril="fall", severity="serious", heroes="ana")
    game.ana("answer_roll", "countdown 2; fate 12; damage 4", prompt=AskedRoll)
    assert game.kinds[-2:] == ["faced_peril", "lost"]


@pytest.mark.parametrize(
    ("command", "args"),
    [
        ("start_fight", {"heroes": ["ana"], "groups": [group("wolf")]}),
        ("start_period", {"period": "scene"}),
        ("pass_days", {}),
    ],
)
def test_results_that_are_all_in_are_put_away_when_the_story_moves_on(command, args):
    game = asked()
    game.gm("roll_for_everyone", "fate 12, bravery 1 1; fate 12")
    game.gm(command, **args)
    assert not game.waiting(Gathering)


def test_a_fight_leaves_a_roll_that_is_still_out():
    game = asked()
    game.gm("start_fight", heroes=["ana"], groups=[group("wolf")])
    assert len(game.waiting(Gathering)) == 1

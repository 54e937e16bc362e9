import pytest

from palantir.rules.palantir.hero import Consciousness
from tests.rules.palantir.cast import Game, hero, refused


def tend(player, patient, dice="", attribute="mind"):
    player("give_first_aid", dice, patient=patient, attribute=attribute)


@pytest.mark.parametrize("attribute", ["mind", "dexterity"])
def test_first_aid_removes_a_wound_and_gives_back_a_die(attribute):
    game = Game(hero("Ana"), hero("Bo", wounded=True, poisoned=True, endurance=3))
    tend(game.ana, "bo", "fate 10; healing 4", attribute)
    assert (game["bo"].conditions, game["bo"].endurance) == (["poisoned"], 7)


def test_it_is_for_a_companion_who_needs_it():
    game = Game(hero("Ana", wounded=True), hero("Bo", endurance=1))
    with refused("not_a_companion"):
        tend(game.ana, "ana")
    with refused("needs_no_aid"):
        tend(game.ana, "bo")


def test_it_is_given_once_and_received_once_between_long_rests_failures_included():
    game = Game(hero("Ana"), hero("Bo", wounded=True), hero("Cy", wounded=True))
    tend(game.ana, "bo", "fate 2")
    with refused("aid_already_given"):
        tend(game.ana, "cy")
    with refused("aid_already_received"):
        tend(game.cy, "bo")
    game.gm("rest_party", length="long_rest")
    tend(game.ana, "bo", "fate 10; healing 1")
    assert not game["bo"].wounded


def test_a_dying_hero_is_stabilised_then_revived_for_an_action_point_each():
    game = Game(hero("Ana", level=2), hero("Bo", wounded=True, endurance=9))
    game.start("wolf", first="ana")
    game.gm("set_condition", "countdown 1", hero="bo", condition="unconscious", on=True)
    with refused("stabilise_first"):
        tend(game.ana, "bo")
    game.ana("stabilise", patient="bo")
    assert (game["bo"].consciousness, game.table.action_points_left) == (Consciousness.STABLE, 1)
    tend(game.ana, "bo", "fate 10; healing 4")
    assert (game["bo"].conditions, game["bo"].endurance) == ([], 4)
    assert game.table.action_points_left == 0

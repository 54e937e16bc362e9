import pytest

from palantir.rules.piogre.editions import Module
from palantir.rules.piogre.terms import Intention
from tests.rules.cast import refused
from tests.rules.piogre.cast import Game, hero


@pytest.fixture
def game():
    return Game(hero("Ana", "athletics", instincts=(Intention.SWIFT,), levels_due=2))


def take(game, choice, **args):
    game.ana("take_level", choice=choice, why="Practice", **args)
    return game["ana"]


def test_a_level_is_granted_then_taken_once_with_its_reason():
    game = Game(hero("Ana", "athletics"))
    with refused("no_level_due"):
        take(game, "feat", feat="Swings from chandeliers")
    game.gm("grant_level", heroes=["ana"])
    with refused("required", field="why"):
        game.ana("take_level", choice="feat", feat="Swings from chandeliers")
    ana = take(game, "feat", feat="Swings from chandeliers")
    assert (ana.level, ana.levels_due, ana.feats) == (2, 0, ["Swings from chandeliers"])


def test_a_skill_stops_at_two(game):
    assert take(game, "improve", improved="athletics:").skills[0].points == 2
    with refused("invalid", field="choice"):
        take(game, "improve", improved="athletics:")


def test_a_new_skill_needs_its_domain_and_must_be_new(game):
    with refused("needs_a_domain"):
        take(game, "learn", skill="craft")
    with refused("already_has"):
        take(game, "learn", skill="athletics")
    assert take(game, "learn", skill="craft", domain="Glass").skills[1].ref == "craft:glass"


def test_a_point_moves_while_there_is_one_to_move(game):
    ana = take(game, "shift", toward="body")
    assert (ana.body, ana.mind) == (3, 0)
    with refused("too_small", field="toward"):
        take(game, "shift", toward="body")


def test_a_traits_rank_starts_at_one_and_an_intrinsic_trait_is_never_gained(game):
    with refused("is_intrinsic"):
        take(game, "trait", kind="regenerating")
    with refused("is_intrinsic", overridable=True):
        game.gm("add_trait", who="ana", kind="intrinsic", name="Tall")
    assert take(game, "trait", kind="hardy").endurance == 7
    assert take(game, "trait", kind="hardy").endurance == 8


def test_heroic_gives_its_point_at_once(game):
    assert take(game, "trait", kind="heroic").heroism == 2


def test_the_last_two_choices_wait_for_the_gm(game):
    assert take(game, "characteristic", characteristic="mind").mind == 1
    game.gm("settle_wish", hero="ana")
    assert (game["ana"].wish, game["ana"].levels_due) == (None, 2)

    take(game, "intention", intention="precise")
    with refused("gm_only"):
        game.ana("settle_wish", granted=True)
    game.gm("settle_wish", hero="ana", granted=True)
    assert (game["ana"].instincts, game["ana"].level) == (("swift", "precise"), 2)


def test_a_choice_whose_module_is_off_is_not_offered():
    game = Game(hero(levels_due=1), off=(Module.ENDURANCE,))
    with refused("invalid", field="choice"):
        take(game, "shift", toward="mind")

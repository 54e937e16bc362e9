import pytest

from palantir.rules.piogre import blows
from palantir.rules.refusal import Refusal
from tests.rules.piogre.cast import Game, d, hero


def struck(ana, *gifts, **how):
    """A bandit hits Ana, beside Bo the defender."""
    game = Game(ana, hero("Bo", "defender", *gifts))
    (bandit,) = game.start("bandit")
    game.gm("make_test", d(6, 1), who=bandit, skill="combat:melee", on="ana", **how)
    return game


def defend(game):
    game.gm("defend", who="bo", prompt=game.table.fight.hit.id)


def test_a_defender_spares_an_ally_the_wound_that_felled_them():
    game = struck(hero("Ana", body=0, mind=3, endurance=1), intentions=["powerful"])
    assert game["ana"].unconscious
    defend(game)
    assert (game["ana"].endurance, game["ana"].wounds, game["bo"].endurance) == (1, (), 4)
    assert not blows.defenders(game.table)


def test_the_blow_meets_the_defenders_own_resistance():
    game = struck(hero("Ana"), "resistant:fire", harm="feu")
    defend(game)
    assert (game["ana"].endurance, game["bo"].endurance) == (6, 6)


def test_it_is_too_late_once_another_test_is_made_or_the_victim_has_changed():
    game = struck(hero("Ana"))
    hit = game.table.fight.hit.id
    game.ana("make_test", d(5, 1))
    with pytest.raises(Refusal, match="already_answered"):
        game.gm("defend", who="bo", prompt=hit)

    game = struck(hero("Ana"))
    game.lose("ana")
    assert game.table.fight.hit is None


@pytest.mark.parametrize(("body", "left"), [(2, 4), (0, 2)])
def test_a_vampire_drains_nothing_with_an_attack_that_cost_endurance(body, left):
    game = Game(hero("Ana", "combat:melee", "vampiric", body=body, endurance=3))
    (bandit,) = game.start("bandit")
    game.ana("make_test", d(6, 1), skill="combat:melee", on=bandit)
    assert game["ana"].endurance == left

import pytest

from palantir.rules.palantir.book import BOOK_CREATURES
from palantir.rules.palantir.morale import wavering
from tests.rules.palantir.cast import Game, group, hero, refused


@pytest.mark.parametrize("creature", BOOK_CREATURES)
def test_only_bandits_goblins_and_soldiers_waver_and_only_under_three(creature):
    game = Game(hero())
    (foe,) = game.start(creature)
    game.gm("adjust_creature", foe=foe, value="endurance", change="3")
    assert wavering(game.table.fight) == {}
    game.gm("affect", amount=1, targets=foe)
    breaks = creature in ("bandit", "goblin", "soldier")
    assert wavering(game.table.fight) == ({foe: ["low_endurance"]} if breaks else {})
    assert game[foe].able


def test_half_a_side_down_is_asked_about_once():
    game = Game(hero())
    a, b, c, d = game.start(group("goblin", 4))
    game.gm("affect", amount=5, targets=a)
    assert wavering(game.table.fight) == {}
    game.gm("decide_morale", choice="fled", foes=b)
    assert wavering(game.table.fight) == {c: ["half_down"], d: ["half_down"]}
    game.gm("decide_morale", choice="fight_on", foes=[c, d])
    game.gm("affect", amount=3, targets=d)
    assert wavering(game.table.fight) == {d: ["low_endurance"]}
    with refused("cannot_act"):
        game.gm("decide_morale", choice="fled", foes=a)


@pytest.mark.parametrize("hidden", [False, True])
def test_a_soldier_holds_while_the_leader_lives(hidden):
    game = Game(hero())
    soldier, leader = game.start("soldier", group("cursed_knight", leader=True, hidden=hidden))
    game.gm("affect", amount=16, targets=soldier)
    assert wavering(game.table.fight) == {}
    game.gm("affect", amount=29, targets=leader)
    assert list(wavering(game.table.fight)) == [soldier]

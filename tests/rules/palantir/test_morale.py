from dataclasses import replace

import pytest

from palantir.rules.figures import Side
from palantir.rules.palantir.book import BOOK_CREATURES, CATALOGUE
from palantir.rules.palantir.creature_recipes import on_the_fly
from palantir.rules.palantir.effects import Power
from palantir.rules.palantir.morale import wavering
from palantir.rules.palantir.trade import owned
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


RUNE_BLADE = replace(
    owned(CATALOGUE["sword"], "blade"), equipped=True, powers=(Power("blade", "Runes"),)
)


def test_a_magic_weapon_that_strikes_shakes_the_enemies_once():
    game = Game(hero("Ana", RUNE_BLADE, level=6))
    bandit, bear, _ally = game.start(
        "bandit", "bear", group("bandit", side=Side.HEROES), first="ana"
    )
    game.ana("attack", "fate 2", target=bear, weapon="blade")
    assert wavering(game.table.fight) == {}
    game.ana("attack", "fate 10; damage 1", target=bear, weapon="blade")
    assert wavering(game.table.fight) == {bandit: ["saw_magic"]}
    game.gm("decide_morale", choice="fight_on", foes=bandit)
    game.ana("attack", "fate 10; damage 1", target=bear, weapon="blade")
    assert wavering(game.table.fight) == {}


@pytest.mark.parametrize(("morale", "reasons"), [(True, [["low_endurance"]]), (False, [])])
def test_a_creature_on_the_fly_breaks_if_the_gm_made_it_so(morale, reasons):
    game = Game(hero())
    (guard,) = game.start(on_the_fly("Guard", 1, morale=morale))
    game.gm("affect", amount=3, targets=guard)
    assert list(wavering(game.table.fight).values()) == reasons

import pytest

from palantir.rules.palantir.prompts import Defence, HeldRoll
from tests.rules.palantir.cast import Game, hero, refused

ARMOUR_2 = ("helmet", "gambeson")
ARMOUR_5 = (*ARMOUR_2, "mail", "breastplate", "plate")


def attacked_by(creature, *items, times=1, **ana):
    game = Game(hero("Ana", *items, **ana), hero("Bo"))
    (foe,) = game.start(creature, first=0)
    for _ in range(times):
        game.gm("creature_attack", foe=foe, target="ana")
    return game


def defend(game, way, dice=""):
    game.ana("defend", dice, prompt=Defence, way=way)


@pytest.mark.parametrize(
    ("creature", "worn", "lost"), [("soldier", ARMOUR_2, 4), ("bandit", ARMOUR_5, 0)]
)
def test_a_failed_defence_loses_the_damage_less_armour(creature, worn, lost):
    game = attacked_by(creature, *worn)
    defend(game, "dodge", "fate 2")
    assert game["ana"].endurance == 10 - lost


@pytest.mark.parametrize(("way", "attribute"), [("dodge", "dexterity"), ("parry", "strength")])
def test_a_defence_that_succeeds_loses_nothing(way, attribute):
    game = attacked_by("bear", "sword")
    defend(game, way, "fate 10")
    assert (game.roll.check.attribute, game["ana"].endurance) == (attribute, 10)


@pytest.mark.parametrize(
    ("wound_roll", "lost", "wounded", "xp"),
    [(12, 4, False, 1), (10, 7, False, 1), (2, 7, True, 1), (1, 7, True, 2)],
)
def test_a_critical_failure_breaks_the_shield_and_ignores_armour(wound_roll, lost, wounded, xp):
    game = attacked_by("bear", "shield", *ARMOUR_2)
    defend(game, "shield", f"fate 1 1; fate {wound_roll}")
    ana = game["ana"]
    assert (10 - ana.endurance, ana.wounded, ana.xp) == (lost, wounded, xp)
    assert game.item("ana_shield").broken


def test_a_shield_that_was_not_used_does_not_break():
    game = attacked_by("bear", "sword", "shield")
    defend(game, "parry", "fate 1; fate 10")
    assert [item.broken for item in game["ana"].items] == [False, False]


def test_a_parry_needs_something_in_hand_unless_the_gm_allows_it():
    game = attacked_by("bear")
    with refused("nothing_to_parry_with", overridable=True):
        defend(game, "parry")
    game.gm("defend", "fate 10", prompt=Defence, way="parry", override=True)
    assert game.kinds == ["overridden", "defended_by_parry"]


def test_damage_waits_while_fate_could_be_forced():
    game = attacked_by("bear")
    defend(game, "dodge", "fate 9")
    assert game["ana"].endurance == 10
    game.ana("accept_roll", prompt=HeldRoll)
    assert game["ana"].endurance == 3


def test_attacks_still_queued_on_a_hero_who_falls_are_withdrawn():
    game = attacked_by("dragon", times=3, endurance=5)
    defend(game, "dodge", "fate 9")
    defend(game, "dodge", "countdown 3")
    assert game.kinds == ["lost", "fell", "interrupted"]
    assert game.table.prompts == {}


def test_automatic_defence_takes_the_best_chance_and_clears_the_queue():
    game = attacked_by("bear", "sword", "shield", times=2)
    game.ana("defend_automatically", "fate 2 10; fate 10 2", on=True)
    assert game.kinds == ["auto_defence_on", "defended_by_shield", "defended_by_shield"]
    assert game.table.prompts == {}


def test_a_hero_defends_before_acting():
    game = attacked_by("bear")
    game.gm("hand_over", to="ana")
    with refused("defend_first"):
        game.ana("other_action")


def test_the_gm_rolls_every_defence_at_once_and_the_fallen_are_spared_the_rest():
    game = attacked_by("dragon", times=3)
    with refused("gm_only"):
        game.ana("defend_for_everyone")
    game.gm("defend_for_everyone", "fate 2; fate 2; countdown 2")
    assert (game["ana"].countdown, game.waiting(Defence)) == (2, [])
    with refused("already_answered"):
        game.gm("defend_for_everyone")

import pytest

from palantir.rules.palantir.effects import Does, Effect, When
from palantir.rules.palantir.hero import Consciousness
from palantir.rules.palantir.prompts import Defence
from palantir.rules.palantir.terms import DamageType, Period
from tests.rules.palantir.cast import Game, beast, group, hero, refused


def defence_edge(game, foe, **how):
    game.gm("creature_attack", foe=foe, target="ana", override=True, **how)
    return sum(modifier.edge for modifier in game.waiting(Defence)[-1].blow.modifiers)


def test_a_wolf_needs_another_wolf_still_fighting():
    game = Game(hero("Ana"))
    wolf, other, *_ = game.start(group("wolf", 2), group("wolf", hidden=True), "bear", first=0)
    assert defence_edge(game, wolf) == -1
    game.gm("affect", amount=10, targets=other)
    assert defence_edge(game, wolf) == 0


def test_a_goblin_is_sneaky_when_the_gm_ticks_it():
    game = Game(hero("Ana"))
    (goblin,) = game.start("goblin", first=0)
    assert (defence_edge(game, goblin), defence_edge(game, goblin, fitting=True)) == (0, -1)
    with refused("no_action_points", overridable=True):
        game.gm("creature_attack", foe=goblin, target="ana")


def test_a_clumsy_creature_is_an_advantage_on_the_defence():
    game = Game(hero("Ana"))
    (foe,) = game.start(beast(Effect(Does.DISADVANTAGE)), first=0)
    assert defence_edge(game, foe) == 1


def test_a_bear_under_half_has_a_third_attack_for_the_rest_of_the_fight():
    game = Game(hero("Ana"))
    (bear,) = game.start("bear")
    game.gm("affect", amount=10, targets=bear)
    assert game[bear].action_points == 2
    game.gm("affect", amount=1, targets=bear)
    assert "frenzied" in game.kinds
    game.gm("affect", amount=11, targets=bear, healing=True)
    assert game[bear].action_points == 3


def test_being_under_half_wakes_only_what_waits_for_it():
    game = Game(hero("Ana"))
    (foe,) = game.start(beast(Effect(Does.ACTION_POINTS, When.FITTING, amount=1)))
    game.gm("affect", amount=15, targets=foe)
    assert game[foe].action_points == 2


def test_the_dragon_breathes_once_for_its_whole_turn_and_each_hero_dodges():
    game = Game(hero("Ana", "sword", "helmet"), hero("Bo", "helmet", people="valyrian"), hero("Cy"))
    (dragon,) = game.start("dragon", first=0)
    breath = {"foe": dragon, "ability": "breath", "targets": ["ana", "bo", "cy"]}
    game.gm("breathe", "damage 2 3 4", **breath)
    assert game.table.action_points_left == 0
    with refused("nothing_to_parry_with"):
        game.ana("defend", prompt=Defence, way="parry")
    for name, dice in (("ana", "fate 2"), ("bo", "fate 2"), ("cy", "fate 10")):
        getattr(game, name)("defend", dice, prompt=Defence, way="dodge")
    assert [(h.endurance, h.afflictions) for h in game.table.party] == [(2, ()), (6, ()), (10, ())]
    game.gm("grant_turn", who=dragon)
    game.gm("hand_over", to=dragon)
    with refused("already_used"):
        game.gm("breathe", **breath)


def test_a_breath_catches_other_creatures_on_three_in_six():
    game = Game(hero())
    dragon, first, second = game.start("dragon", group("wolf", 2), first=0)
    breath = {"foe": dragon, "ability": "breath"}
    with refused("not_a_target"):
        game.gm("breathe", targets=dragon, **breath)
    game.gm("breathe", "damage 2 3 4; luck 3; luck 4", targets=[first, second], **breath)
    assert (game[first].endurance, game[second].endurance) == (1, 10)


def test_a_dragon_that_has_attacked_cannot_also_breathe():
    game = Game(hero("Ana"))
    (dragon,) = game.start("dragon", first=0)
    game.gm("creature_attack", foe=dragon, target="ana")
    with refused("no_action_points"):
        game.gm("breathe", foe=dragon, ability="breath", targets="ana")


@pytest.mark.parametrize(("luck", "left"), [(3, 15), (4, 20)])
def test_an_ally_deals_its_damage_on_three_in_six(luck, left):
    game = Game(hero("Ana"))
    wolf, bear = game.start(group("wolf", side="heroes"), "bear", first=0)
    game.gm("creature_attack", f"luck {luck}", foe=wolf, target=bear)
    assert game[bear].endurance == left


RIDERS = (
    Effect(Does.POISON),
    Effect(Does.INFLICT, amount=2, label="Held"),
    Effect(Does.ONGOING, amount=6, damage_types=(DamageType.ACID,)),
)


@pytest.mark.parametrize(
    ("damage", "dice", "lands"),
    [
        (2, "fate 2", True),
        (2, "fate 10", False),
        (1, "fate 2", False),
        (1, "fate 1; fate 10", True),
        (0, "fate 2", True),
    ],
)
def test_riders_land_unless_the_defence_or_the_armour_stops_the_blow(damage, dice, lands):
    game = Game(hero("Ana", "helmet"))
    (foe,) = game.start(beast(*RIDERS, damage=damage), first=0)
    game.gm("creature_attack", foe=foe, target="ana")
    game.ana("defend", dice, prompt=Defence, way="dodge")
    left = [(each.name, each.rounds, each.usage) for each in game["ana"].afflictions]
    assert game["ana"].poisoned is lands
    assert left == ([("Held", 2, None), ("", None, 6)] if lands else [])


def test_six_goblins_attack_in_one_command_and_have_then_acted():
    game = Game(hero("Ana"), hero("Bo"))
    goblins = game.start(group("goblin", 6), first=0)
    pairs = [f"{goblin}:{to}" for goblin, to in zip(goblins, ["ana", "bo"] * 3, strict=True)]
    game.gm("attack_together", pairs=pairs)
    assert [each.hero for each in game.waiting(Defence)] == ["ana", "ana", "bo", "bo"] * 3
    assert game.table.fight.tracker.waiting(game.table.able) == ["ana", "bo"]
    with refused("has_acted"):
        game.gm("attack_together", pairs=pairs)
    with refused("no_action_points"):
        game.gm("attack_together", pairs=pairs[:1])


def test_a_massed_attack_spares_a_hero_who_falls_to_it():
    game = Game(hero("Ana", endurance=1, auto_defence=True))
    goblins = game.start(group("goblin", 3), first=0)
    game.gm("attack_together", "fate 2; countdown 4", pairs=[f"{g}:ana" for g in goblins])
    assert game["ana"].consciousness is Consciousness.DYING


def test_an_ability_of_once_a_round_comes_back():
    game = Game(hero("Ana"))
    (foe,) = game.start(beast(once_per=Period.ROUND), first=0)
    game.gm("use_ability", foe=foe, ability="trick")
    with refused("already_used"):
        game.gm("use_ability", foe=foe, ability="trick")
    game.gm("hand_over", to="ana")
    game.ana("hand_over", to=foe)
    assert game[foe].used == ()


def test_a_web_paralyses_for_1d4_rounds():
    game = Game(hero())
    (spider,) = game.start(beast(Effect(Does.INFLICT, label="Paralysed", dice="1d4")), first=0)
    game.gm("creature_attack", foe=spider, target="ana")
    game.ana("defend", "fate 2; rounds 3", prompt=Defence, way="dodge")
    assert [(each.name, each.rounds) for each in game["ana"].afflictions] == [("Paralysed", 3)]

import pytest

from palantir.rules.names import spoken
from palantir.rules.palantir.creature_recipes import on_the_fly
from palantir.rules.palantir.fights import beaten
from palantir.rules.palantir.prompts import AskedRoll, Defence, HeldRoll
from palantir.rules.palantir.turns import next_up
from palantir.rules.party import Status
from tests.rules.palantir.cast import Game, group, hero, refused


def labels(game):
    return [spoken(foe.name, "en") for foe in game.table.fight.foes.values()]


def test_armour_adds_to_a_creatures_endurance():
    game = Game(hero())
    assert [game[foe].endurance for foe in game.start("soldier", "cursed_knight")] == [17, 29]


@pytest.mark.parametrize(("level", "endurance", "damage"), [(1, 5, 4), (3, 15, 6), (6, 30, 9)])
def test_a_creature_on_the_fly(level, endurance, damage):
    made = on_the_fly("Thing", level)
    assert (made.max_endurance, made.damage, made.attacks) == (endurance, damage, 2)


def test_five_wolves_keep_their_order_and_the_next_is_the_sixth():
    game = Game(hero())
    wolves = game.start(group("wolf", 5), "bear")
    game.gm("affect", amount=10, targets=wolves[2])
    game.gm("withdraw", who=wolves[4])
    game.gm("reinforce", groups=[group("wolf"), group("bear"), group(on_the_fly("Wolf", 1))])
    assert labels(game) == [
        *(f"Wolf {n}" for n in range(1, 6)),
        "Bear",
        "Wolf 6",
        "Bear 2",
        "Wolf 7",
    ]


def test_a_hidden_creature_gets_its_label_and_its_turn_when_revealed():
    game = Game(hero())
    lurker, first, second = game.start(group("wolf", hidden=True), group("wolf", 2), first="ana")
    assert next_up(game.table) == [first, second]
    game.gm("reveal", foe=lurker)
    assert labels(game) == ["Wolf 3", "Wolf 1", "Wolf 2"]
    assert lurker in next_up(game.table)


def ambush():
    game = Game(hero("Ana"), hero("Bo"))
    (wolf,) = game.start("wolf", surprise=True)
    game.ana("answer_roll", "fate 2", prompt=AskedRoll)
    return game, wolf


def test_enemies_open_only_if_every_hero_fails_the_surprise_roll():
    game, wolf = ambush()
    assert (game.roll.check.attribute, next_up(game.table)) == ("mind", [])
    game.bo("answer_roll", "fate 2", prompt=AskedRoll)
    assert next_up(game.table) == [wolf]


def test_one_success_is_enough_and_the_ambush_waits_for_fate_to_be_forced():
    game, _ = ambush()
    game.bo("answer_roll", "fate 9", prompt=AskedRoll)
    assert next_up(game.table) == []
    game.bo("force_fate", "bravery 1", prompt=HeldRoll)
    assert next_up(game.table) == ["ana", "bo"]


def test_a_side_is_beaten_when_nobody_stands_or_lurks():
    game = Game(hero())
    wolf, bear = game.start("wolf", group("bear", hidden=True))
    game.gm("affect", amount=10, targets=wolf)
    assert beaten(game.table) is None
    game.gm("withdraw", who=bear)
    assert beaten(game.table) == "enemies"
    assert game.table.live_fight


def test_a_fight_needs_heroes_enemies_and_room():
    game = Game(hero())
    with refused("nobody_chosen"):
        game.start("wolf", heroes=[])
    with refused("no_enemies"):
        game.start(group("wolf", side="heroes"))
    with refused("too_many_combatants"):
        game.start(group("wolf", 200))
    game.start(group("wolf", 199))
    with refused("fight_under_way"):
        game.start("wolf")


def test_a_paused_fight_resumes_where_it_was():
    game = Game(hero())
    (bear,) = game.start("bear", first=0)
    game.gm("creature_attack", foe=bear, target="ana")
    with refused("answer_first"):
        game.gm("pause_fight")
    game.ana("defend", "fate 10", prompt=Defence, way="dodge")
    before = game.table
    game.gm("pause_fight")
    game.gm("resume_fight")
    assert game.table == before


def test_loot_is_split_among_the_survivors_and_the_rest_is_stashed():
    game = Game(hero("Ana"), hero("Bo"), hero("Cy"))
    game.start("bandit", loot=["Silver ring"])
    game.gm("set_status", hero="cy", status=Status.DEAD)
    game.gm("end_fight")
    game.gm("close_fight", coins=101)
    stash = game.table.stash
    assert [each.coins for each in game.table.heroes.values()] == [50, 50, 0]
    assert (stash.coins, [item.name for item in stash.items]) == (1, ["Silver ring"])
    assert game.table.fight is None

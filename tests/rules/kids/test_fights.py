import pytest

from palantir.rules.kids import sight, turns
from palantir.rules.kids.adversaries import Adversary
from palantir.rules.kids.checks import Result
from tests.rules.cast import refused
from tests.rules.kids.cast import Game, group, hero

SWORD = "melee_ana_good_sword"


def warrior(*items, **fields):
    return hero("Ana", "good_sword", *items, strength=10, melee=4, **fields)


@pytest.mark.parametrize(
    ("armour", "dice", "result", "damage"),
    [
        (None, "4 4", Result.SUCCESS, 7),
        (None, "2 4", Result.SUCCESS, 7),
        (None, "1 2", Result.SUCCESS, 7),
        (None, "4 5", Result.FAILURE, 0),
        (1, "3 4", Result.BLOCKED, 0),
        (1, "2 4", Result.SUCCESS, 7),
        (0, "4 4", Result.BLOCKED, 0),
        (0, "3 4", Result.SUCCESS, 7),
    ],
)
def test_melee_14_at_difficulty_6_with_a_good_sword(armour, dice, result, damage):
    game = Game(warrior())
    (foe,) = game.start(group("rat", hit_points=20, armour=armour))
    game.ana("attack", f"test {dice}", arm=SWORD, difficulty=6, target=foe)
    assert (game.roll.result, 20 - game[foe].hit_points) == (result, damage)


def test_a_bow_is_no_melee_weapon_and_a_javelin_is_both():
    game = Game(hero("Ana", "bow", "javelin"))
    assert [arm.key for arm in game["ana"].arms] == [
        *("shooting_ana_bow", "melee_ana_javelin", "shooting_ana_javelin", "melee")
    ]
    with refused("not_that_way"):
        game.ana("attack", arm="melee_ana_bow", difficulty=1)


def test_only_the_best_armour_counts_and_the_gm_rules_a_piece_out_for_one_blow():
    assert hero("Ana", "helmet", "shield", "light_armour").armour == 1
    game = Game(hero("Ana", "helmet", "small_shield"))
    (goblin,) = game.start("goblin")
    game.gm("rule_out", who="ana", piece="ana_helmet")
    game.ana("hand_over", to=goblin)
    game.gm("attack", "test 2 3", who=goblin, arm="melee_own", difficulty=3, target="ana")
    assert (game["ana"].hit_points, game["ana"].armour) == (7, 1)


def test_an_adversary_is_worth_47_to_its_finisher_and_23_to_the_others():
    goblin = Adversary(name="Goblin", strength=7, agility=6, intelligence=4, level=2, hit_points=5)
    assert goblin.worth == 47
    game = Game(warrior(), hero("Bo"), hero("Cy", hit_points=0), hero("Di"))
    (foe,) = game.start("goblin")
    game.di("set_status", status="away")
    game.ana("attack", "test 1 2", arm=SWORD, difficulty=4, target=foe)
    assert [each.xp for each in game.table.heroes.values()] == [47, 23, 23, 0]


def test_one_that_flees_gives_everyone_half_and_never_pays_again():
    game = Game(hero("Ana"), hero("Bo"))
    (foe,) = game.start("goblin")
    game.gm("flee", foe=foe)
    game.gm("come_back", foe=foe)
    game.gm("defeat", foe=foe, by="ana")
    assert (game["ana"].xp, game["bo"].xp) == (23, 23)


def test_damage_typed_on_a_heros_turn_as_for_a_spell_is_theirs():
    game = Game(hero("Ana"), hero("Bo"))
    (foe,) = game.start("goblin")
    game.gm("adjust", who=foe, value="hit_points", change="-9")
    assert game.told("lost")["amount"] == 9
    assert (game["ana"].xp, game["bo"].xp) == (47, 23)


def test_heroes_open_a_turn_is_one_action_and_all_play_before_the_next_round():
    game = Game(hero("Ana"), hero("Bo"))
    game.gm("start_fight", groups=[group("rat")], heroes=["ana", "bo"])
    (rat,) = game.table.fight.foes
    assert [each.id for each in turns.next_up(game.table)] == ["ana", "bo"]
    game.bo("hand_over", to="ana")
    game.ana("other_action")
    with refused("one_action", overridable=True):
        game.ana("attack", arm="melee", difficulty=1, target=rat)
    with refused("not_their_turn"):
        game.bo("other_action")
    stale = game.table.fight.tracker.turn
    game.ana("hand_over", to=rat)
    with refused("turn_over"):
        game.ana("hand_over", to="bo", turn=stale)
    with refused("has_acted"):
        game.gm("hand_over", to="ana")
    game.gm("hand_over", to="bo")
    game.bo("hand_over", to="ana")
    assert game.table.fight.tracker.round == 2


def test_a_hidden_adversary_changes_nothing_that_players_see():
    game = Game(hero("Ana"))
    game.start("rat")
    before = sight.public(game.table)
    game.gm("reinforce", groups=[group("mummy", hidden=True)])
    mummy = list(game.table.fight.foes)[-1]
    game.gm("adjust", who=mummy, value="hit_points", change="-99")
    assert (game.public, sight.public(game.table)) == ([], before)
    with refused("gone"):
        game.ana("attack", arm="melee", difficulty=1, target=mummy)


def test_the_loot_is_shared_to_the_last_coin():
    game = Game(hero("Ana"), hero("Bo"))
    game.start("rat", loot=["2 cakes", "Old bone", "helmet"])
    game.gm("end_fight", coins=7, keepers=["bo", "", "ana"])
    assert (game["ana"].coins, game["bo"].coins) == (4, 3)
    assert [(item.count, item.name) for item in game["bo"].items] == [(2, "cakes")]
    assert game["ana"].armour == 1
    assert game.table.fight is None

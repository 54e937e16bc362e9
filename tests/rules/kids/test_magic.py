import pytest

from palantir.rules.kids.schools import RING, School, distance
from palantir.rules.kids.spells import SPELLS
from tests.rules.cast import refused
from tests.rules.kids.cast import Game, group, hero


@pytest.mark.parametrize(
    ("one", "other", "links"),
    [("royalty", "earth", 6), ("illusion", "death", 1), ("fire", "fire", 0), ("air", "water", 7)],
)
def test_distance_is_the_shorter_way_round(one, other, links):
    assert distance(School(one), School(other)) == distance(School(other), School(one)) == links


def test_each_of_the_fourteen_schools_has_a_spell():
    assert [spell.school for spell in SPELLS.values()] == list(RING)
    assert len(RING) == 14


def test_royalty_adds_6_to_the_dice_to_learn_and_cast_an_earth_spell_and_gains_no_level():
    game = Game(hero("Ana", spell="royal_word", intelligence=12, magic=4))
    for dice, spells in (("test 5 4", 1), ("test 4 4", 2)):
        game.gm("teach", spell="stone_wall", difficulty=2, heroes=["ana"])
        game.ana("answer", dice)
        assert (game.roll.check.distance, len(game["ana"].spells)) == (6, spells)
    game.ana("cast", "test 2 3", spell=game["ana"].spells[1].id, difficulty=5)
    assert (game.roll.check.at_most, game.told("cast")["level"]) == (5, 5)


def test_a_spell_that_works_is_spent():
    game = Game(hero("Ana", spell="spark"))
    game.ana("cast", "test 1 2", spell="spark", difficulty=5)
    with refused("spell_spent", overridable=True):
        game.ana("cast", spell="spark", difficulty=1)


def test_failing_at_level_10_costs_a_hit_point_and_ten_minutes_but_not_the_spell():
    game = Game(hero("Ana", spell="spark", magic=6))
    game.ana("cast", "test 2 3", spell="spark", difficulty=10)
    assert (game["ana"].hit_points, game["ana"].barred) == (9, 10)
    with refused("magic_barred"):
        game.ana("cast", spell="spark", difficulty=1)
    game.gm("lift_bar", hero="ana")
    game.ana("cast", "test 2 3", spell="spark", difficulty=1)
    assert game.kinds == ["cast"]


@pytest.mark.parametrize(
    ("level", "dice", "left"),
    [(9, "1 2", [45, 5, 36]), (10, "1 2", [35, 5, 35]), (10, "6 6", [45, 5, 45])],
)
def test_a_spark_deals_its_level_through_armour_and_from_10_leaps_to_the_next(level, dice, left):
    game = Game(hero("Ana", spell="spark", magic=6))
    foes = game.start("dragon", "goblin", "dragon", group("rat", hidden=True))[:3]
    game.ana("cast", f"test {dice}", spell="spark", difficulty=level, target=foes[2])
    assert [game[foe].hit_points for foe in foes] == left


def test_a_spark_that_fells_an_adversary_earns_its_worth_and_hides_what_it_had_left():
    game = Game(hero("Ana", spell="spark", magic=6), hero("Bo"))
    (goblin,) = game.start("goblin")
    with refused("not_a_target"):
        game.ana("cast", spell="spark", difficulty=11, target="bo")
    game.ana("cast", "test 1 2", spell="spark", difficulty=11, target=goblin)
    assert (game.told("lost")["amount"], game["ana"].xp, game["bo"].xp) == (11, 47, 23)


def test_morning_dew_gives_back_its_level_and_wakes_the_dying_even_after_medicine():
    game = Game(hero("Ana", spell="dew"), hero("Bo", hit_points=0, doomed=True, tended=True))
    game.ana("cast", "test 1 2", spell="dew", difficulty=4, target="bo")
    assert (game["bo"].hit_points, game["bo"].doomed) == (4, False)


def test_any_other_spell_is_the_gms_to_play():
    game = Game(hero("Ana", spell="lullaby"))
    (rat,) = game.start("rat")
    with refused("not_a_target"):
        game.ana("cast", spell="lullaby", difficulty=5, target=rat)


def test_a_spell_that_the_gm_rewrites_changes_on_the_sheets_and_outlives_the_book():
    game = Game(hero("Ana", spell="spark"))
    game.gm("write_spell", name="Sneeze", school="air")
    (key,) = game.table.own_spells
    game.gm("give_spell", spell=key, heroes=["ana"])
    game.gm("write_spell", name="Great sneeze", school="air", spell=key)
    game.gm("erase_spell", spell=key)
    assert game["ana"].spells[1].name == "Great sneeze"

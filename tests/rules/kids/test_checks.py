from itertools import product

import pytest
from icepool import d6

from palantir.rules.kids import boldness
from palantir.rules.kids.checks import Check, Result, Roll
from palantir.rules.kids.terms import Skill
from tests.rules.cast import refused
from tests.rules.kids.cast import Game, hero


def check(value, **fields):
    return Check(ability=Skill.MELEE, value=value, **fields)


@pytest.mark.parametrize(
    ("value", "difficulty", "faces", "result"),
    [
        (14, 0, (6, 6), Result.SUCCESS),
        (5, 4, (1, 1), Result.FAILURE),
        (5, 3, (1, 1), Result.BRILLIANT),
        (14, 3, (6, 6), Result.CRITICAL),
        (9, 2, (3, 4), Result.SUCCESS),
        (9, 2, (4, 4), Result.FAILURE),
    ],
)
def test_the_total_decides_and_a_double_only_colours_it(value, difficulty, faces, result):
    assert Roll(check(value, difficulty=difficulty), faces).result is result


@pytest.mark.parametrize("armour", [None, 0, 1, 3])
def test_the_chances_agree_with_icepool(armour):
    for value, difficulty, modifier, distance in product((2, 9, 14), (0, 3, 9), (-2, 0, 2), (0, 6)):
        margin = value - difficulty - (2 @ d6 + modifier + distance)
        hits = margin >= 0 if armour is None else margin > armour
        tried = check(
            value, difficulty=difficulty, modifier=modifier, distance=distance, armour=armour
        )
        assert tried.chance == hits.probability(True)


def test_a_skill_is_its_characteristic_plus_its_levels():
    ana = hero(strength=8, agility=5, climbing=4)
    assert (ana.value(Skill.CLIMBING), ana.value(Skill.RIDING)) == (12, 5)


def test_a_child_is_offered_three_choices_and_an_adult_every_one_that_can_work():
    every = boldness.ladder(check(14), bonus=1)
    assert [choice.check.at_most for choice in every] == list(range(12, 1, -1))
    assert [(how, c.check.at_most, c.gain) for how, c in boldness.suggestions(every)] == [
        ("careful", 9, 6),
        ("bold", 7, 8),
        ("daring", 5, 10),
    ]


@pytest.mark.parametrize(
    ("value", "at_most"), [(10, [9, 7, 5]), (8, [7, 6, 5]), (7, [6, 5, 4]), (4, [3, 2])]
)
def test_an_unskilled_attacker_has_a_choice_too(value, at_most):
    suggested = boldness.suggestions(boldness.ladder(check(value)))
    assert [choice.check.at_most for _, choice in suggested] == at_most


def test_someone_with_no_chance_may_still_try():
    ((_, choice),) = boldness.suggestions(boldness.ladder(check(2, armour=1)))
    assert (choice.check.chance, choice.gain) == (0, 1)


def test_the_gms_modifier_goes_on_the_dice_of_one_roll():
    game = Game(hero("Ana"))
    for _ in range(2):
        game.gm("nudge", who="ana", by="1")
    game.ana("try_it", "test 3 4", ability="climbing")
    assert not game.roll.succeeded
    game.ana("try_it", "test 3 4", ability="climbing")
    assert game.roll.succeeded


def test_a_test_that_the_gm_asks_for_is_rolled_once_by_its_own_hero():
    game = Game(hero("Ana", swimming=2), hero("Bo"))
    game.gm("ask_test", ability="swimming", difficulty=3, heroes=["ana"])
    (prompt,) = game.table.requests
    with refused("not_yours"):
        game.bo("answer")
    game.ana("answer", "test 3 4")
    assert (game.roll.check.at_most, game.roll.succeeded) == (7, True)
    with refused("already_answered"):
        game.ana("answer", prompt=prompt)

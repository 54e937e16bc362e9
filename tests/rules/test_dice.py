from collections import Counter
from random import Random

import pytest

from palantir.rules.dice import DiceWanted, Die, Face, KnownDice, RandomDice, RealDice, Thrown
from tests.rules.palantir.cast import Script

FATE, BRAVERY = Die(12, "fate"), Die(6, "bravery")


def test_random_dice_show_every_face_about_as_often():
    seen = Counter(RandomDice(Random(1)).roll([FATE] * 12_000, "Ana"))
    assert sorted(seen) == list(range(1, 13))
    assert all(900 < times < 1100 for times in seen.values())


def test_known_faces_go_to_dice_of_their_kind_and_only_the_rest_are_rolled():
    dice = KnownDice([Face(BRAVERY, 4), Face(FATE, 7)], Script("fate 11"))
    assert dice.roll([FATE, FATE, BRAVERY], "Ana") == [7, 11, 4]
    assert dice.rolled == [Face(FATE, 7), Face(FATE, 11), Face(BRAVERY, 4)]


def test_real_dice_are_asked_for_only_where_no_face_is_known():
    with pytest.raises(DiceWanted) as wanted:
        KnownDice([Face(FATE, 7)], RealDice()).roll([FATE, BRAVERY], "Ana")
    assert (wanted.value.dice, wanted.value.who) == ([BRAVERY], "Ana")


def test_a_throw_is_never_worth_less_than_nothing():
    assert (Thrown(6, (2, 3), -1).total, Thrown(6, (1,), -3).total) == (4, 0)

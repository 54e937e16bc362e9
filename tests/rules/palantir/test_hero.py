import pytest

from palantir.rules.palantir.hero import Consciousness
from tests.rules.palantir.cast import hero

SCORES = {"strength": 2, "dexterity": 1, "constitution": 2, "mind": 1}


@pytest.mark.parametrize(
    ("state", "disfavoured"),
    [
        ({}, ""),
        ({"consciousness": Consciousness.STABLE}, ""),
        ({"wounded": True, "hunger": 1}, "strength constitution"),
        ({"wounded": True, "hunger": 1, "bravery": 0}, "strength constitution dexterity"),
        (
            {"wounded": True, "hunger": 1, "bravery": 0, "poisoned": True, "exhaustion": "imposed"},
            "strength constitution dexterity mind charisma",
        ),
    ],
)
def test_each_condition_disfavours_the_next_highest_attribute(state, disfavoured):
    assert hero(**SCORES, **state).disfavoured() == disfavoured.split()


def test_ties_go_in_sheet_order_however_the_scores_were_stored():
    ana = hero(wounded=True)
    ana.scores = dict(reversed(ana.scores.items()))
    assert ana.disfavoured() == ["strength"]


def test_endurance_and_capacity_follow_constitution():
    ana = hero(constitution=2)
    assert (ana.max_endurance, ana.capacity) == (16, 14)


def test_a_full_pack_does_not_exhaust_but_one_more_slot_does():
    assert hero("Ana", *["rope"] * 10, "whistle", coins=5000).conditions == []
    assert hero("Ana", *["rope"] * 9, "bow").conditions == ["exhausted"]


def test_action_points_and_xp_follow_the_level_table():
    heroes = [hero(level=level) for level in range(1, 7)]
    assert [each.action_points for each in heroes] == [1, 2, 2, 3, 3, 4]
    assert [each.next_level_xp for each in heroes] == [5, 12, 22, 35, 50, None]


def test_only_worn_pieces_give_armour_one_of_each_and_two_of_plate():
    assert hero("Ana", "helmet", "helmet", "plate", "plate", "plate", "shield").armour == 3

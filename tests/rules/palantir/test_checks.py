"""The odds, against the published table and against icepool, which shares no code with them."""

from fractions import Fraction

import icepool
import pytest
from icepool import d6, d12

from palantir.rules.palantir.checks import Check, Modifier, Roll, chance
from palantir.rules.palantir.terms import Attribute


def percent(fraction):
    return f"{float(fraction * 100):.2f}"


@pytest.mark.parametrize(
    ("mode", "row"),
    [
        ({}, "25.00 37.50 50.00 61.19"),
        ({"edge": 1}, "43.75 58.91 70.95 79.96"),
        ({"edge": -1}, "6.25 16.09 29.05 42.42"),
        ({"edge": -1, "disfavoured": True}, "1.04 4.07 10.01 18.70"),
        ({"tormented": True}, "25.00 29.17 37.50 40.43"),
    ],
)
def test_the_chance_table(mode, row):
    assert [percent(chance(score, 10 + 2 * score, **mode)) for score in range(4)] == row.split()


def test_a_hard_roll_is_less_likely_than_the_book_says():
    assert percent(chance(2, 16)) == "34.26"


@pytest.mark.parametrize("tormented", [False, True])
@pytest.mark.parametrize("disfavoured", [False, True])
@pytest.mark.parametrize("edge", [-1, 0, 1])
def test_the_odds_agree_with_icepool(edge, disfavoured, tormented):
    fate = {1: icepool.highest(d12, d12), 0: d12, -1: icepool.lowest(d12, d12)}[edge]
    bravery = d6.map({1: 0, 2: 0, 3: 0}) if tormented else d6
    for score in (0, 1, 2, 3, 4, 7):
        rest = score @ bravery - (d6 if disfavoured else 0)
        for threshold in (1, 10 + 2 * score, 14, 16, 18, 60):
            success = icepool.map(
                lambda f, r, least=threshold: f == 12 or (f != 1 and f + r >= least), fate, rest
            )
            computed = chance(score, threshold, edge, disfavoured=disfavoured, tormented=tormented)
            assert computed == success.probability(True), (score, threshold)


@pytest.mark.parametrize("edge", [-1, 0, 1])
def test_the_chance_shown_is_the_share_of_throws_that_succeed(edge):
    check = Check(Attribute.MIND, 1, 12, (Modifier(edge, "situation"),), disfavoured=True)
    faces = range(1, 13)
    fates = [(a, b) for a in faces for b in faces] if edge else [(a,) for a in faces]
    throws = [Roll(check, f, (b,), m) for f in fates for b in range(1, 7) for m in range(1, 7)]
    assert check.chance == Fraction(sum(roll.succeeded for roll in throws), len(throws))


@pytest.mark.parametrize("fate", range(2, 10))
def test_the_chance_if_forced_agrees_with_icepool(fate):
    roll = Roll(Check(Attribute.MIND, 1, 12), (fate,), (2,))
    assert roll.chance_if_forced == (d6 + fate + 2 >= 12).probability(True)


@pytest.mark.parametrize(
    ("edges", "left"), [((1, 1, 1), 1), ((1, -1), 0), ((1, 1, -1), 1), ((-1, -1, 1), -1)]
)
def test_sources_cancel_one_for_one(edges, left):
    modifiers = tuple(Modifier(edge, "situation") for edge in edges)
    assert Check(Attribute.MIND, 0, 10, modifiers).edge == left

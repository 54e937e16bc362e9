import pytest

from palantir.rules.notation import Change, Pool, pool
from tests.rules.palantir.cast import refused


@pytest.mark.parametrize(
    ("text", "dice", "written"),
    [
        ("1D20 + 4", Pool(1, 20, 4), "1d20+4"),
        ("d6", Pool(1, 6), "1d6"),
        ("2d6−1", Pool(2, 6, -1), "2d6-1"),
        (" 3d8 – 2 ", Pool(3, 8, -2), "3d8-2"),
        ("100d1000", Pool(100, 1000), "100d1000"),
    ],
)
def test_dice_are_read_as_people_write_them(text, dice, written):
    assert pool(text) == dice
    assert str(dice) == written


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("2d", "not_dice"),
        ("", "not_dice"),
        ("1d6+1d4", "not_dice"),
        ("٢d٦", "not_dice"),
        ("d0", "dice_faces"),
        ("d1001", "dice_faces"),
        ("0d6", "dice_count"),
        ("9999d6", "dice_count"),
    ],
)
def test_other_dice_are_refused_with_the_reason(text, reason):
    with refused(reason):
        pool(text)


@pytest.mark.parametrize(
    ("typed", "now"), [("−7", 3), ("+3", 13), ("12", 12), ("0", 0), ("-50", 0), ("+50", 16)]
)
def test_a_signed_number_is_relative_and_stops_at_the_bounds(typed, now):
    assert Change.read(typed).applied(10, most=16) == now


def test_a_value_past_the_bounds_is_a_mistake():
    with refused("out_of_range", details={"least": 0, "most": 16}):
        Change.read("17").applied(10, most=16)


@pytest.mark.parametrize("typed", ["", "+", "1.5", "--1", "ten", "1" * 10])
def test_a_change_is_a_whole_number(typed):
    with refused("not_a_change", field="change"):
        Change.read(typed)

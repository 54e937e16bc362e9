import pytest

from palantir.rules import usage


@pytest.mark.parametrize(("sides", "next_down"), [(12, 10), (10, 8), (8, 6), (6, 4), (4, 0)])
def test_a_usage_die_steps_down_on_a_one_or_a_two(sides, next_down):
    assert [usage.after(sides, face) for face in (1, 2, 3, sides)] == [next_down] * 2 + [sides] * 2

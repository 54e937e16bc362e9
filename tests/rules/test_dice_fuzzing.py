"""Whatever is typed for dice: a roll within the limits, or a reason in words."""

from hypothesis import given, settings
from hypothesis import strategies as st

from palantir.rules import expressions, limits
from palantir.rules.notation import pool
from palantir.rules.refusal import Refusal
from palantir.wording import aids, shared

PIECES = [*"dD+-−x×*kKhl%Δu ٣²\0", "sur", "-in-", "d6", "2d20", "d1000", "100d", "9" * 5000]
TYPED = st.text() | st.lists(st.sampled_from(PIECES) | st.integers(0, 1100).map(str)).map("".join)


def outcome(read, text):
    try:
        return read(text)
    except Refusal as refusal:
        assert (shared.REFUSALS | aids.TRAY.refusals)[refusal.reason].format(**refusal.details)
        return None


@settings(max_examples=300)
@given(TYPED)
def test_a_pool_is_within_the_limits_and_reads_back_as_written(text):
    if dice := outcome(pool, text):
        assert 1 <= dice.count <= limits.DICE and 2 <= dice.sides <= limits.FACES
        assert pool(str(dice)) == dice


@settings(max_examples=300)
@given(TYPED)
def test_an_expression_is_within_the_limits(text):
    match outcome(expressions.read, text):
        case expressions.Sum(handfuls):
            assert 1 <= sum(each.count for each in handfuls) <= limits.DICE
            assert all(1 <= each.keep <= each.count for each in handfuls)
            assert all(2 <= each.sides <= limits.FACES for each in handfuls)
        case expressions.Luck(most, sides):
            assert 1 <= most < sides <= limits.FACES

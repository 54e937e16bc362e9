"""The chance of each of the four results of a roll."""

from fractions import Fraction

from palantir.rules import odds
from palantir.rules.palantir.checks import Result, chance


def outcomes(
    score: int, threshold: int, edge: int, *, disfavoured: bool, tormented: bool
) -> dict[Result, Fraction]:
    """`edge` is the situation's. Disfavour adds its own disadvantage."""
    edge = max(-1, edge - disfavoured)
    fate = odds.kept(12, edge)
    success = chance(score, threshold, edge, disfavoured=disfavoured, tormented=tormented)
    return {
        Result.CRITICAL_SUCCESS: fate[12],
        Result.SUCCESS: success - fate[12],
        Result.FAILURE: 1 - success - fate[1],
        Result.CRITICAL_FAILURE: fate[1],
    }

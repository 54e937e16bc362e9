"""Usage dice: a resource that steps down on a 1 or a 2, until it is empty."""

from palantir.rules.refusal import Refusal

SIZES = (12, 10, 8, 6, 4)
EMPTY = 0


def usage_die(sides: int) -> int:
    if sides != EMPTY and sides not in SIZES:
        raise ValueError(Refusal("not_a_usage_die"))
    return sides


def after(sides: int, face: int) -> int:
    """The die that is left once `face` has been rolled on it."""
    if face > 2:
        return sides
    return EMPTY if sides == SIZES[-1] else sides - 2

"""The difficulties that an attacker or a caster can choose among."""

from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction

from palantir.rules.kids.checks import Check


class Boldness(StrEnum):
    CAREFUL = auto()
    BOLD = auto()
    DARING = auto()


# The chances of making 9, 7 and 5 or less.
TYPICAL = {
    Boldness.CAREFUL: Fraction(30, 36),
    Boldness.BOLD: Fraction(21, 36),
    Boldness.DARING: Fraction(10, 36),
}


@dataclass(frozen=True, slots=True)
class Choice:
    check: Check
    gain: int  # the damage of a hit, or the level of a spell


def ladder(check: Check, bonus: int = 0) -> list[Choice]:
    """Every difficulty worth choosing, from the hardest that is certain to the last that can work.

    It is never empty: someone with no chance at all is still allowed to try.
    """
    spare = check.at(0).past_armour
    easiest = max(0 if bonus else 1, spare - 12)
    return [Choice(check.at(d), d + bonus) for d in range(easiest, max(easiest, spare - 2) + 1)]


def suggestions(choices: list[Choice]) -> list[tuple[Boldness, Choice]]:
    """Three choices, which is as many as a child needs to see, or all if there are fewer.

    Someone unskilled never has a good chance: their safest choices stand for the typical ones.
    """
    suggested = []
    for boldness in list(Boldness)[-len(choices) :]:
        nearest = min(choices, key=lambda each: abs(each.check.chance - TYPICAL[boldness]))
        suggested.append((boldness, nearest))
        choices = [each for each in choices if each.gain > nearest.gain]
    return suggested

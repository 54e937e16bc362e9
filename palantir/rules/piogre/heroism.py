"""Heroism, which only the full edition has. `circumstances.py` says what a point buys."""

from palantir.rules.piogre.characters import Character
from palantir.rules.piogre.checks import Check
from palantir.rules.piogre.play import Play
from palantir.rules.piogre.terms import HIGHEST
from palantir.rules.piogre.traits import Kind
from palantir.rules.refusal import Refusal


def at_first(who: Character) -> int:
    return min(HIGHEST, 1 + who.x(Kind.HEROIC))


def earn(play: Play, who: Character, amount: int = 1) -> None:
    if who.rules.full:
        who.heroism = min(HIGHEST, who.heroism + amount)
        play.tell_of(who, "heroism_earned", amount=amount)


def spend(play: Play, who: Character, check: Check) -> None:
    if not who.heroism:
        raise Refusal("no_heroism", who=who.name)
    if check.balance < 0:
        play.forbid("heroism_wasted")
    who.heroism -= 1
    play.tell_of(who, "heroism_spent")

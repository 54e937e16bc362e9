"""Module A: losing endurance, and regaining it."""

from collections.abc import Sequence

from palantir.rules.names import Name
from palantir.rules.piogre import focus, wounds
from palantir.rules.piogre.book import THREATS
from palantir.rules.piogre.characters import Character
from palantir.rules.piogre.editions import Module
from palantir.rules.piogre.play import Play
from palantir.rules.piogre.sheet import Sheet
from palantir.rules.piogre.traits import Kind
from palantir.rules.piogre.words import COLD, recognised, same


def suffered(who: Sheet, amount: int, harms: Sequence[Name]) -> tuple[int, list[Kind]]:
    """What is left of a loss of these kinds, and the traits that changed it."""

    def concerned(kind: Kind) -> bool:
        names = (recognised(each.name, THREATS) for each in who.all_of(kind))
        return any(same(name, harm) for name in names for harm in harms if harm)

    if concerned(Kind.INVULNERABLE):
        return 0, [Kind.INVULNERABLE]
    chilled = who.has(Kind.SOAKED) and any(same(COLD, harm) for harm in harms)
    more, less = chilled or concerned(Kind.VULNERABLE), concerned(Kind.RESISTANT)
    return amount + more - less, [Kind.VULNERABLE] * more + [Kind.RESISTANT] * less


def harm(play: Play, who: Character, amount: int, harms: Sequence[Name] = ()) -> int:
    """Gives what was lost."""
    if Module.ENDURANCE not in who.rules:
        return 0
    amount, because = suffered(who, amount, harms)
    play.tell_of(who, "lost" if amount else "unharmed", amount=amount, because=because)
    lose(play, who, amount)
    return amount


def lose(play: Play, who: Character, amount: int) -> None:
    if not amount:
        return
    focus.shake(play, who)
    if amount > who.endurance:
        wounds.wound(play, who)
        who.endurance = who.max_endurance
    else:
        who.endurance -= amount


def regain(who: Sheet, amount: int) -> int:
    amount = min(amount, who.max_endurance - who.endurance)
    who.endurance += amount
    return amount

"""Earning XP, from adversaries and from the GM."""

from palantir.rules.commands import Many
from palantir.rules.figures import Side
from palantir.rules.kids.foe import Foe
from palantir.rules.kids.hero import Hero
from palantir.rules.kids.play import AnyHero, Play, command
from palantir.rules.kids.table import Fighter
from palantir.rules.kids.terms import MOST_XP, Xp
from palantir.rules.mustering import present
from palantir.rules.refusal import Refusal


def _earn(play: Play, heroes: list[Hero], amount: int) -> None:
    if not heroes:
        return
    play.tell("earned", names=[hero.name for hero in heroes], amount=amount)
    for hero in heroes:
        was_due, hero.xp = hero.level_due, min(MOST_XP, hero.xp + amount)
        if hero.level_due and not was_due:
            play.tell_of(hero, "level_due")


def share_out(play: Play, foe: Foe, finisher: Fighter | None = None) -> None:
    """The finisher gets an adversary's worth, and every other hero half of it."""
    if foe.paid or foe.side is not Side.ENEMIES:
        return
    foe.paid, party, worth = True, play.table.party, foe.creature.worth
    _earn(play, [hero for hero in party if hero is finisher], worth)
    _earn(play, [hero for hero in party if hero is not finisher], worth // 2)


@command.gm
def grant_xp(play: Play, amount: Xp, heroes: Many[AnyHero] = ()) -> None:
    if not amount:
        raise Refusal("too_small", field="amount", least=1)
    _earn(play, present(heroes), amount)

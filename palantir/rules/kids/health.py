"""Losing hit points, and getting them back."""

from palantir.rules.kids import experience
from palantir.rules.kids.foe import Foe
from palantir.rules.kids.hero import Hero
from palantir.rules.kids.play import Play
from palantir.rules.kids.table import Fighter, Table


def lose(play: Play, who: Fighter, amount: int, by: Fighter | None = None) -> None:
    was, who.hit_points = who.hit_points, max(0, who.hit_points - amount)
    if who.hit_points or not was:
        return
    if isinstance(who, Foe):
        play.tell_of(who, "defeated")
        experience.share_out(play, who, by)
    else:
        play.tell_of(who, "fell")


def regain(who: Fighter, amount: int) -> int:
    """Any hit point ends dying."""
    amount = min(amount, who.max_hit_points - who.hit_points)
    who.hit_points += amount
    if isinstance(who, Hero) and who.hit_points:
        who.struggles, who.doomed = 0, False
    return amount


def hurt(table: Table) -> list[Hero]:
    """The worst off first."""
    wounded = [hero for hero in table.party if hero.hit_points < hero.max_hit_points]
    return sorted(wounded, key=lambda hero: hero.hit_points)

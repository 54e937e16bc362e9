"""Whom a creature could attack now, and with whom."""

from palantir.play.palantir.viewpoint import Viewpoint
from palantir.rules.mustering import side_of
from palantir.rules.palantir.foe import Foe
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.table import Fight

MOST_BUTTONS = 12  # in a horde, the rest are in the tracker and in a dialog


def targets(view: Viewpoint, foe: Foe) -> list[Hero | Foe]:
    """An unconscious hero can be attacked too, but comes last."""
    others = [each for each in view.table.combatants if each is not foe]
    within_reach = [e for e in others if (e.present if isinstance(e, Hero) else e.able)]
    return sorted(within_reach, key=lambda each: not each.able)


def opponents(view: Viewpoint, foe: Foe) -> list[Hero | Foe]:
    return [each for each in targets(view, foe) if side_of(each) is not foe.side][:MOST_BUTTONS]


def ready_to_attack(view: Viewpoint, fight: Fight, acting: Foe) -> list[Foe]:
    waiting = set(fight.tracker.waiting(view.table.able)) - {acting.id}
    others = [foe for foe in fight.foes.values() if foe.id in waiting and foe.side is acting.side]
    return [acting, *others] if view.table.action_points_left else others

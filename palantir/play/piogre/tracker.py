"""The order of a fight. A player's rows hold only what `sight` lets through."""

from typing import Any

from palantir.play.piogre.viewpoint import Viewpoint
from palantir.rules.piogre import order, sight, turns
from palantir.rules.piogre.characters import Character, Hero
from palantir.rules.piogre.table import Phase, Table
from palantir.rules.piogre.traits import Kind


def _row(view: Viewpoint, who: Character) -> dict[str, Any]:
    if isinstance(who, Hero):
        return view.row(who)
    return {
        "id": who.id,
        "who": who if view.is_gm else sight.seen(who),
        "is_foe": True,
        "health": sight.health(who),
        "controls": view.is_gm,
    }


def _may_know(view: Viewpoint, who: Character) -> bool:
    return view.is_gm or isinstance(who, Hero)


def whose_turn(table: Table) -> dict[str, Any]:
    acting, following = table.acting, table.find(turns.following(table))
    return {"acting": acting and acting.name, "following": following and following.name}


def tracker(view: Viewpoint) -> dict[str, Any] | None:
    table, fight = view.table, view.table.fight
    if fight is None:
        return None
    turn, ties, acting = fight.tracker, order.tied(fight), table.acting
    ordering = fight.phase is Phase.ORDERING
    unseen = set() if view.is_gm else {foe.id for foe in fight.foes.values() if foe.hidden}
    settling = view.is_gm and ordering and not order.unplaced(table)
    rows = [
        _row(view, who)
        | {
            "acting": who is acting,
            "done": turn.has_acted(who.id) and who is not acting,
            "extra_turn": turn.taken.get(who.id, 0) < (who is acting),
            "score": fight.scores.get(who.id),
            "tied": ordering and who.id in ties,
            "quick": ordering and _may_know(view, who) and who.has(Kind.QUICK),
            "can_move_up": settling and order.ties_with_previous(fight, who.id),
        }
        for who in table.fighters
        if who.id not in unseen
    ]
    return {
        "name": fight.name,
        "ordering": ordering,
        "round": turn.round,
        "rows": rows,
        **whose_turn(table),
    }

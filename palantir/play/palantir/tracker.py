"""Rows of the tracker. A player's hold only what `sight` lets through."""

from typing import Any

from palantir.play.palantir.turn_cards import likeliest_successor, may_hand_over
from palantir.play.palantir.viewpoint import Viewpoint
from palantir.rules.figures import Side
from palantir.rules.palantir import sight, turns
from palantir.rules.palantir.foe import Health
from palantir.rules.palantir.prompts import Defence
from palantir.rules.palantir.table import Fight, Phase, Tally

GONE = (Health.DEAD, Health.FLED, Health.YIELDED)


def context(view: Viewpoint, fight: Fight) -> dict[str, Any]:
    table, turn = view.table, fight.tracker
    heroes, foes = [view.row(table.heroes[id_]) for id_ in fight.heroes], _foes(view, fight)
    next_up = set(turns.next_up(table)) if may_hand_over(view) else set()
    successor = likeliest_successor(view) if view.is_gm else None
    for row in (*heroes, *foes):
        row |= _place_in_the_round(view, fight, row)
        if row["id"] in next_up:
            row |= {"next_up": True, "turn": turn.turn, "likeliest": row["id"] == successor}
    able, blows = table.able, table.waiting_on(Defence)
    return {
        "name": fight.name,
        "phase": fight.phase,
        "round": turn.round,
        "turn": turn.turn,
        "acting": table.acting and table.acting.name,
        "defending": list({p.hero: table.heroes[p.hero].name for p in blows}.values()),
        "acted": len(able) - len(turn.waiting(able)),
        "able": len(able),
        "sides": [
            (Side.HEROES, heroes + [row for row in foes if row["side"] is Side.HEROES]),
            (Side.ENEMIES, [row for row in foes if row["side"] is Side.ENEMIES]),
        ],
        "summary": _summary(view, fight) if fight.phase is Phase.OVER else None,
    }


def _foes(view: Viewpoint, fight: Fight) -> list[dict[str, Any]]:
    foes = fight.foes.values() if view.is_gm else sight.seen_foes(view.table)
    return [
        {"id": foe.id, "foe": foe, "able": foe.able, "side": foe.side, "gone": foe.health in GONE}
        for foe in foes
    ]


def _place_in_the_round(view: Viewpoint, fight: Fight, row: dict[str, Any]) -> dict[str, Any]:
    turn, id_ = fight.tracker, row["id"]
    acting, turns_left = turn.acting == id_, 1 - turn.taken.get(id_, 0)
    counted = acting and view.table.live_fight and "hero" in row
    return {
        "fighting": True,
        "over": fight.phase is Phase.OVER,
        "acting": acting,
        "done": turn.has_acted(id_) and not acting,
        "extra_turn": row["able"] and turns_left > (0 if acting else 1),
        "points": str(view.table.action_points_left) if counted else "",
    }


def _summary(view: Viewpoint, fight: Fight) -> dict[str, Any]:
    tallies = [(view.table.heroes[id_], fight.tallies.get(id_, Tally())) for id_ in fight.heroes]
    loot = {"coins": fight.loot_coins, "things": fight.loot} if view.is_gm else None
    return {"tallies": tallies, "loot": loot}

"""Rows of the tracker. A player's hold only what `sight` lets through."""

from typing import Any

from palantir.play.palantir.turn_cards import likeliest_successor, may_hand_over
from palantir.play.palantir.viewpoint import Viewpoint
from palantir.rules.palantir import sight, turns
from palantir.rules.palantir.foe import Health, Side
from palantir.rules.palantir.prompts import Defence
from palantir.rules.palantir.table import Fight, Phase, Tally

GONE = (Health.DEAD, Health.FLED, Health.YIELDED)


def tracker(view: Viewpoint, fight: Fight) -> dict[str, Any]:
    table, turn = view.table, fight.tracker
    heroes = [view.row(table.heroes[id_]) for id_ in fight.heroes]
    foes = fight.foes.values() if view.is_gm else sight.seen_foes(table)
    rows = [
        {
            "id": foe.id,
            "foe": foe,
            "able": foe.able,
            "side": foe.side,
            "gone": foe.health in GONE,
        }
        for foe in foes
    ]
    next_up = set(turns.next_up(table)) if may_hand_over(view) else set()
    successor = likeliest_successor(view) if view.is_gm else None
    for row in (*heroes, *rows):
        id_ = str(row["id"])
        row["acting"] = turn.acting == id_
        row["done"] = turn.has_acted(id_) and turn.acting != id_
        row["fighting"], row["over"] = True, fight.phase is Phase.OVER
        if id_ in next_up:
            row |= {"next_up": True, "turn": turn.turn, "likeliest": id_ == successor}
        row["turns"] = 1 - turn.taken.get(id_, 0)
        if row["acting"] and table.live_fight and (view.is_gm or "hero" in row):
            row["points"] = str(table.action_points_left)
    able, blows = table.able, table.waiting_on(Defence)
    return {
        "name": fight.name,
        "phase": fight.phase,
        "round": turn.round,
        "turn": turn.turn,
        "acting": table.acting and table.acting.name,
        "defending": list({p.hero: table.heroes[p.hero].name for p in blows}.values()),
        "successor": successor,
        "acted": len(able) - len(turn.waiting(able)),
        "able": len(able),
        "sides": [
            (Side.HEROES, heroes + [row for row in rows if row["side"] is Side.HEROES]),
            (Side.ENEMIES, [row for row in rows if row["side"] is Side.ENEMIES]),
        ],
        "summary": _summary(view, fight) if fight.phase is Phase.OVER else None,
    }


def _summary(view: Viewpoint, fight: Fight) -> dict[str, Any]:
    tallies = [(view.table.heroes[id_], fight.tallies.get(id_, Tally())) for id_ in fight.heroes]
    loot = {"coins": fight.loot_coins, "things": fight.loot} if view.is_gm else None
    return {"tallies": tallies, "loot": loot}

"""The card for the turn under way: what its owner can do, and whom they can hand over to."""

from collections.abc import Iterator
from typing import Any

from palantir.play.cards import Card
from palantir.play.palantir import sheet
from palantir.play.palantir.viewpoint import Viewpoint
from palantir.rules.palantir import creatures, sight, turns
from palantir.rules.palantir.foe import Foe, Health, Side
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.table import Fight, Phase, side_of

WORST_FIRST = (Health.STAGGERING, Health.BADLY_HURT, Health.HURT, Health.UNHURT)


def may_hand_over(view: Viewpoint) -> bool:
    fight, acting = view.table.live_fight, view.table.acting
    if fight is None or view.is_gm:
        return fight is not None
    if acting is None:
        return fight.opening is Side.HEROES and any(hero.id in fight.heroes for hero in view.mine)
    return isinstance(acting, Hero) and view.plays(acting)


def cards(view: Viewpoint) -> Iterator[Card]:
    fight, acting = view.table.live_fight, view.table.acting
    if fight is None:
        return
    if not may_hand_over(view) or fight.phase is Phase.SURPRISE:
        name = acting.name if acting else None
        yield Card("palantir/cards/waiting.html", "turn", wanted=False, who=name, phase=fight.phase)
        return
    common = {"turn": fight.tracker.turn, "points": view.table.action_points_left}
    common |= _successors(view, fight)
    if isinstance(acting, Hero):
        yield _hero_turn(view, acting, common)
    elif acting is not None:
        yield _creature_turn(view, fight, acting, common)
    else:
        yield Card("palantir/cards/pick.html", "turn", opening=fight.opening, **common)


def _successors(view: Viewpoint, fight: Fight) -> dict[str, Any]:
    """The likeliest is someone on the same side, or one's own hero to open a fight."""
    acting, next_up = view.table.acting, set(turns.next_up(view.table))
    choices = [each for each in view.table.combatants if each.id in next_up]
    allies = [each for each in choices if acting and side_of(each) is side_of(acting)]
    mine = [hero for hero in view.mine if acting is None and hero.id in next_up]
    return {
        "successors": [{"id": c.id, "name": c.name, "side": side_of(c)} for c in choices],
        "successor": next((each.id for each in (*mine, *allies, *choices)), None),
        "last": not fight.tracker.waiting(view.table.able),
    }


def _hero_turn(view: Viewpoint, hero: Hero, common: dict[str, Any]) -> Card:
    enemies = [foe for foe in sight.seen_foes(view.table) if foe.able and foe.side is Side.ENEMIES]
    weakest = min(enemies, key=lambda foe: WORST_FIRST.index(foe.health), default=None)
    theirs = view.someone_else_plays(hero)
    return Card(
        "palantir/cards/hero_turn.html",
        "turn",
        hero=hero,
        theirs=theirs,
        enemies=enemies,
        likeliest=weakest.id if weakest and not theirs else None,
        attacks=sheet.attacks(view, hero, unarmed=not hero.weapons),
        rescues=sheet.rescues(view, hero),
        **common,
    )


def opponents(view: Viewpoint, foe: Foe) -> list[Hero | Foe]:
    """An unconscious hero can be attacked too, but comes last."""
    others = [each for each in view.table.combatants if side_of(each) is not foe.side]
    within_reach = [e for e in others if (e.present if isinstance(e, Hero) else e.able)]
    return sorted(within_reach, key=lambda each: not each.able)


def ready_to_attack(view: Viewpoint, fight: Fight, acting: Foe) -> list[Foe]:
    waiting = set(fight.tracker.waiting(view.table.able)) - {acting.id}
    others = [foe for foe in fight.foes.values() if foe.id in waiting and foe.side is acting.side]
    return [acting, *others] if view.table.action_points_left else others


def _creature_turn(view: Viewpoint, fight: Fight, foe: Foe, common: dict[str, Any]) -> Card:
    return Card(
        "palantir/cards/creature_turn.html",
        "turn",
        foe=foe,
        targets=opponents(view, foe),
        tickable=creatures.tickable(foe),
        breaths=[ability for ability, _ in creatures.breaths(foe)],
        together=any(other is not foe for other in ready_to_attack(view, fight, foe)),
        **common,
    )

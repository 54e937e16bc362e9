"""The card for the turn under way: what its owner can do, and whom they can hand over to."""

from collections.abc import Iterator
from typing import Any

from palantir.play.cards import Card
from palantir.play.palantir import creature_actions, hero_actions
from palantir.play.palantir.creature_actions import MOST_BUTTONS
from palantir.play.palantir.viewpoint import Viewpoint
from palantir.rules.figures import Side
from palantir.rules.mustering import side_of
from palantir.rules.names import Id
from palantir.rules.palantir import creatures, fights, sight, turns
from palantir.rules.palantir.effects import Does
from palantir.rules.palantir.foe import Foe, Health
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.prompts import HeldRoll
from palantir.rules.palantir.table import Fight, Phase

WORST_FIRST = (Health.STAGGERING, Health.BADLY_HURT, Health.HURT, Health.UNHURT)


def may_hand_over(view: Viewpoint) -> bool:
    fight, acting = view.table.live_fight, view.table.acting
    if fight is None or view.is_gm:
        return fight is not None
    if acting is None:
        return fight.opening is Side.HEROES and any(hero.id in fight.heroes for hero in view.mine)
    return isinstance(acting, Hero) and view.plays(acting)


def cards(view: Viewpoint, *, defending: bool) -> Iterator[Card]:
    """A screen that is `defending` is spared a card that has nothing to add."""
    fight, acting = view.table.live_fight, view.table.acting
    if fight is None:
        return
    if not may_hand_over(view) or fight.phase is Phase.SURPRISE:
        if not defending:
            yield _waiting(view, fight)
        return
    if defending and isinstance(acting, Foe) and not view.table.action_points_left:
        return
    undecided = _undecided(view)
    common = {
        "turn": fight.tracker.turn,
        "points": view.table.action_points_left,
        "undecided": undecided,
        "others_undecided": [hero.name for hero in undecided if not view.plays(hero)],
        **_successors(view, fight),
    }
    theirs = isinstance(acting, Hero) and view.someone_else_plays(acting)
    common["time_to_hand_over"] = not (common["points"] or undecided or theirs)
    if isinstance(acting, Hero):
        yield _hero_turn(view, acting, common)
    elif acting is not None:
        yield _creature_turn(view, fight, acting, common)
    elif not (view.is_gm and fights.beaten(view.table)):
        yield Card("palantir/cards/pick.html", "turn", opening=fight.opening, **common)


def _waiting(view: Viewpoint, fight: Fight) -> Card:
    acting = view.table.acting
    return Card(
        "palantir/cards/waiting.html",
        "turn",
        wanted=False,
        who=acting.name if acting else None,
        phase=fight.phase,
        round=fight.tracker.round,
        dying=[hero for hero in view.table.party if hero.countdown],
    )


def _undecided(view: Viewpoint) -> list[Hero]:
    """Who could still force fate or make a power attack, a choice that a hand-over takes away."""
    held = [(view.table.heroes[each.hero], each) for each in view.table.waiting_on(HeldRoll)]
    return [hero for hero, each in held if view.controls(hero) or not each.secret]


def likeliest_successor(view: Viewpoint) -> Id | None:
    """Someone on the same side, or one's own hero to open a fight."""
    acting, next_up = view.table.acting, turns.next_up(view.table)
    if acting is None:
        preferred = {hero.id for hero in view.mine}
    else:
        preferred = {c.id for c in view.table.combatants if side_of(c) is side_of(acting)}
    return min(next_up, key=lambda id_: id_ not in preferred, default=None)


def _successors(view: Viewpoint, fight: Fight) -> dict[str, Any]:
    next_up = set(turns.next_up(view.table))
    choices = [each for each in view.table.combatants if each.id in next_up]
    return {
        "successors": [
            {"id": each.id, "name": each.name, "side": side_of(each)}
            for each in choices[:MOST_BUTTONS]
        ],
        "unlisted": len(choices[MOST_BUTTONS:]),
        "successor": likeliest_successor(view),
        "last": not fight.tracker.waiting(view.table.able),
    }


def _hero_turn(view: Viewpoint, hero: Hero, common: dict[str, Any]) -> Card:
    enemies = [foe for foe in sight.seen_foes(view.table) if foe.able and foe.side is Side.ENEMIES]
    weakest = sorted(enemies, key=lambda foe: WORST_FIRST.index(foe.health))[:MOST_BUTTONS]
    theirs, is_hurt = view.someone_else_plays(hero), hero.endurance < hero.max_endurance
    damage_waits = any(held.roll.succeeded for held in view.table.waiting_on(HeldRoll, hero))
    rescues = hero_actions.rescues_by(view, hero)
    urgent = not theirs and any(rescue["patient"].countdown == 1 for rescue in rescues)
    return Card(
        "palantir/cards/hero_turn.html",
        "turn",
        wanted=theirs or not damage_waits,
        hero=hero,
        theirs=theirs,
        enemies=[foe for foe in enemies if foe in weakest],
        likeliest=weakest[0].id if weakest and not (theirs or urgent) else None,
        attacks=hero_actions.attacks(view, hero, unarmed=not hero.weapons),
        rescues=rescues,
        urgent=urgent,
        spells=hero_actions.spells(view, hero),
        powers=[p for p in hero_actions.at_will(hero) if is_hurt and p.effect(Does.SECOND_WIND)],
        **common,
    )


def _creature_turn(view: Viewpoint, fight: Fight, foe: Foe, common: dict[str, Any]) -> Card:
    """Morale is left out of its abilities: it has a card of its own, when the time comes."""
    tickable = creatures.tickable(foe)
    return Card(
        "palantir/cards/creature_turn.html",
        "turn",
        foe=foe,
        targets=creature_actions.opponents(view, foe),
        tickable=tickable,
        abilities=[
            a for a in foe.creature.abilities if a not in tickable and not a.effect(Does.MORALE)
        ],
        breaths=[ability for ability, _ in creatures.breaths(foe) if view.table.turn_is_whole],
        together=any(
            other is not foe for other in creature_actions.ready_to_attack(view, fight, foe)
        ),
        **common,
    )

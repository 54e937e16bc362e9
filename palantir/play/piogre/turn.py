"""The card of whoever is acting."""

from typing import Any

from palantir.play.piogre.viewpoint import Viewpoint
from palantir.rules.piogre import actions, focus, sight, skills, targets, traits, turns
from palantir.rules.piogre.book import Training
from palantir.rules.piogre.characters import Character, Foe
from palantir.rules.piogre.circumstances import PLAINLY, is_attack
from palantir.rules.piogre.editions import Module
from palantir.rules.piogre.sheet import Focus
from palantir.rules.piogre.table import Fight

WORST_FIRST = ("battered", "grazed", "unhurt", "")


def context(view: Viewpoint, fight: Fight, who: Character, *, mine: bool) -> dict[str, Any]:
    table = view.table
    rolls = mine and who.can_test and not fight.spent.tested
    card = {
        "who": who,
        "turn": fight.tracker.turn,
        "theirs": not mine,
        "rolls": rolls,
        "focuses": [_held(view, fight, each) for each in who.focuses],
        "reminders": [trait for trait in who.in_force if trait.kind in traits.RECALLED],
        **(_tests(view, who) if rolls else {}),
    }
    if not table.in_sequence:
        return card | {"successors": successors(view)}
    strains = {each: actions.strain(table, who, [type_]) for each, type_ in actions.TYPES.items()}
    return card | {"left": actions.left(who, fight.spent), "actions": strains}


def successors(view: Viewpoint) -> list[dict[str, Any]]:
    following = set(turns.next_up(view.table))
    return [{"id": who.id, "name": who.name} for who in view.table.fighters if who.id in following]


def _held(view: Viewpoint, fight: Fight, held: Focus) -> dict[str, Any]:
    """The rounds that it takes would tell a player an adversary's endurance."""
    known = view.is_gm or held.target not in view.table.foes
    needed = focus.rounds_needed(view.table, held) if known else None
    return {"focus": held, "rounds": held.rounds(fight.tracker.round), "needed": needed}


def _tests(view: Viewpoint, who: Character) -> dict[str, Any]:
    offered, enemies = skills.open_to(view.table.options, who), targets.opponents(view.table, who)
    usual = skills.likeliest(offered, facing=bool(enemies))
    ticked = view.sitting.query.get("skill") if view.how(who).of else None
    by_ref: dict[str | None, Training | None] = {each.ref: each for each in offered}
    training = (by_ref | {skills.NO_SKILL: None}).get(ticked, usual)
    aims: list[dict[str, Any]] = [
        {
            "id": each.id,
            "name": each.name,
            "health": sight.health(each) if isinstance(each, Foe) else "",
            "attempt": view.attempt(who, training, each),
        }
        for each in enemies
    ]
    return {
        "offered": offered,
        "usual": usual,
        "usual_ref": usual and usual.ref,
        "setting_difficulty": not (enemies and Module.DEFENCES in view.rules),
        "may_harm": enemies and Module.ENDURANCE in view.rules and not is_attack(training, PLAINLY),
        "targets": aims,
        "likeliest": min(aims, key=lambda aim: WORST_FIRST.index(aim["health"]), default=None),
        "untargeted": view.attempt(who, training),
        "can_tend": bool(view.patients(who)),
    }

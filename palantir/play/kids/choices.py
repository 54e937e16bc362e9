"""What someone can do with a roll: the weapons, the targets, and how bold to be."""

from typing import Any

from palantir.play.kids.viewpoint import Viewpoint
from palantir.rules.kids import attacks, boldness, magic
from palantir.rules.kids.checks import Check
from palantir.rules.kids.hero import Hero, KnownSpell
from palantir.rules.kids.table import Fighter


def _boldness(check: Check, bonus: int = 0) -> dict[str, Any]:
    """What `kids/parts/boldness.html` needs."""
    every = boldness.ladder(check, bonus)
    return {"suggested": boldness.suggestions(every), "every": every}


def _target(view: Viewpoint, targets: list[Fighter]) -> Fighter | None:
    """The one ticked on this screen, or else the first."""
    ticked = view.sitting.query.get("target")
    return next((each for each in targets if each.id == ticked), next(iter(targets), None))


def of_attack(view: Viewpoint, who: Fighter, arm_key: str = "") -> dict[str, Any]:
    targets = attacks.targets(view.table, who) if view.table.fighting(who) else []
    target, arms = _target(view, targets), attacks.best_first(who)
    wanted = view.sitting.query.get("arm", arm_key)
    arm = next((each for each in arms if each.key == wanted), next(iter(arms), None))
    return {
        "who": who,
        "turn": view.turn_of(who),
        "targets": [view.token(each) for each in targets],
        "target": target and target.id,
        "arms": arms,
        "arm": arm,
        "boldness": arm and _boldness(attacks.check_for(who, arm, target), arm.bonus),
    }


def of_casting(view: Viewpoint, hero: Hero, spell: KnownSpell) -> dict[str, Any]:
    targets = magic.targets(view.table, hero, spell)
    target = _target(view, targets)
    return {
        "hero": hero,
        "spell": spell,
        "turn": view.turn_of(hero),
        "targets": [view.token(each) for each in targets],
        "target": target and target.id,
        "gives": spell.effect if target else "level",
        "boldness": _boldness(magic.check_for(hero, spell)),
    }

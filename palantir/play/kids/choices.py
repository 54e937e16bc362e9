"""What someone can do with a roll: the weapons, the targets, and how bold to be."""

from typing import Any

from palantir.play.kids.viewpoint import Viewpoint
from palantir.rules.kids import attacks, boldness
from palantir.rules.kids.checks import Check
from palantir.rules.kids.table import Fighter


def of_boldness(check: Check, bonus: int = 0) -> dict[str, Any]:
    """What `kids/parts/boldness.html` needs."""
    every = boldness.ladder(check, bonus)
    return {"suggested": boldness.suggestions(every), "every": every}


def of_attack(view: Viewpoint, who: Fighter, arm_key: str = "") -> dict[str, Any]:
    """The target and the weapon are those ticked on this screen, or else the likeliest."""
    ticked, arms = view.sitting.query, attacks.best_first(who)
    targets = attacks.targets(view.table, who) if view.table.fighting(who) else []
    target = next((t for t in targets if t.id == ticked.get("target")), next(iter(targets), None))
    wanted = ticked.get("arm", arm_key)
    arm = next((each for each in arms if each.key == wanted), next(iter(arms), None))
    return {
        "who": who,
        "turn": view.turn_of(who),
        "targets": [view.token(each) for each in targets],
        "target": target and target.id,
        "arms": arms,
        "arm": arm,
        "boldness": arm and of_boldness(attacks.check_for(who, arm, target), arm.bonus),
    }

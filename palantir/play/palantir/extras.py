"""What hangs on a roll and never stalls play: forcing fate, a talent, a six to give."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from palantir.play.palantir.viewpoint import Odds, Viewpoint
from palantir.rules.palantir import attacks, rolls, talents
from palantir.rules.palantir.checks import Roll
from palantir.rules.palantir.effects import Does, Power
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.prompts import HeldRoll, Offer, PointToGive
from palantir.rules.palantir.terms import Purpose


@dataclass
class Extras:
    """One row for each hero. The last two lists are shown folded."""

    choices: list[dict[str, Any]] = field(default_factory=list)
    sixes: list[dict[str, Any]] = field(default_factory=list)
    theirs: list[dict[str, Any]] = field(default_factory=list)  # choices that a player is making
    older_sixes: list[dict[str, Any]] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.choices or self.sixes or self.theirs or self.older_sixes)

    @property
    def points_kept(self) -> int:
        return sum(len(row["points"]) for row in self.older_sixes)


def has_a_choice(view: Viewpoint, hero: Hero) -> bool:
    return bool(view.table.waiting_on(HeldRoll, hero) or view.table.waiting_on(Offer, hero))


def extras_for(view: Viewpoint, shown: list[tuple[object, Roll]]) -> Extras:
    """`shown` is the rolls on the screen, each with the name of who made it."""
    table, extras = view.table, Extras()
    for hero in filter(view.controls, table.party if table.prompts else ()):
        on_screen = [roll for who, roll in shown if who == hero.name]
        theirs, one_of_several = view.someone_else_plays(hero), view.is_gm or len(view.mine) > 1
        row = {"hero": hero, "theirs": theirs, "named": one_of_several}
        if has_a_choice(view, hero):
            choice = row | _choice(view, hero, [] if theirs else on_screen)
            (extras.theirs if theirs else extras.choices).append(choice)
        if not theirs and (points := table.waiting_on(PointToGive, hero)):
            fresh = any(6 in roll.bravery for roll in on_screen)
            six = row | {"points": points, "companions": table.companions(hero)}
            (extras.sixes if fresh else extras.older_sixes).append(six)
    return extras


def _choice(view: Viewpoint, hero: Hero, on_screen: list[Roll]) -> dict[str, Any]:
    held = next(iter(view.table.waiting_on(HeldRoll, hero)), None)
    return {
        "held": held,
        "apart": held is not None and held.roll not in on_screen,
        "can_force": hero.can_force_fate,
        "chance": held and not view.table.options.hide_chances and held.roll.chance_if_forced,
        "offers": list(_offers(view, hero)),
    }


def _offers(view: Viewpoint, hero: Hero) -> Iterator[dict[str, Any]]:
    for moment in view.table.waiting_on(Offer, hero):
        for power in rolls.offered(hero, moment):
            yield {
                "prompt": moment.id,
                "power": power,
                "effect": power.effect(moment.does),
                "odds": moment.does is Does.COUNTERATTACK and _counter(view, hero, moment, power),
            }


def _counter(view: Viewpoint, hero: Hero, moment: Offer, power: Power) -> Odds:
    weapon = next(weapon for weapon in hero.weapons if weapon.id == moment.weapon)
    edge = talents.counterattack_edge(power)
    return view.odds(hero, attacks.attribute_for(weapon), Purpose.ATTACK, edge)

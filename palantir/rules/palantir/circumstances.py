"""What bears on a roll before the dice fall: advantages, help, disfavour and the threshold."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval

from palantir.rules.commands import SPREAD, Many
from palantir.rules.names import Id
from palantir.rules.palantir.checks import Check, Modifier
from palantir.rules.palantir.effects import Does, Power, When, having
from palantir.rules.palantir.hero import Hero, threshold
from palantir.rules.palantir.homebrew import Threshold
from palantir.rules.palantir.table import Table
from palantir.rules.palantir.terms import Attribute, Condition, Purpose

EDGES = {Does.ADVANTAGE: 1, Does.DISADVANTAGE: -1}


@dataclass(frozen=True, slots=True)
class Circumstances:
    """What the table has decided about one roll."""

    edge: Annotated[int, Interval(ge=-1, le=1)] = 0
    helper: Id | None = None
    fitting: Many[Id] = ()
    threshold: Threshold | None = None
    secret: bool = False
    # Added by the GM after the roll.
    amended: Annotated[int, Interval(ge=-1, le=1)] = 0
    amended_threshold: Threshold | None = None

    @property
    def modifiers(self) -> list[Modifier]:
        ruled = ((self.edge, "situation"), (self.amended, "amended"))
        return [Modifier(edge, source) for edge, source in ruled if edge]


PLAINLY = Circumstances()
How = Annotated[Circumstances, SPREAD]


def _edges(
    powers: Iterable[Power], when: When, attribute: Attribute, purpose: Purpose
) -> list[Modifier]:
    return [
        Modifier(EDGES[effect.does], "power", power.name)
        for power in powers
        for effect in power.effects
        if effect.does in EDGES
        and effect.when is when
        and effect.attribute in (None, attribute)
        and effect.purpose in (None, purpose)
    ]


def tickable(hero: Hero) -> list[Power]:
    """The backgrounds, gifts and talents that are an advantage when the player says they fit."""
    return [
        power
        for power in hero.knowledge + hero.powers
        if any(e.does in EDGES and e.when is When.FITTING for e in power.effects)
        and not power.effect(Does.COUNTERATTACK)
    ]


def bearing_on(hero: Hero, attribute: Attribute, purpose: Purpose) -> list[Power]:
    return [power for power in tickable(hero) if _edges([power], When.FITTING, attribute, purpose)]


def ticked(hero: Hero, attribute: Attribute, purpose: Purpose, how: Circumstances) -> list[Power]:
    """What was ticked and bears on this roll. Nothing else is paid for."""
    if not how.fitting:
        return []
    return [power for power in bearing_on(hero, attribute, purpose) if power.key in how.fitting]


def check_for(
    table: Table,
    hero: Hero,
    attribute: Attribute,
    purpose: Purpose = Purpose.TEST,
    how: Circumstances = PLAINLY,
    modifiers: Iterable[Modifier] = (),
) -> Check:
    """The roll that this hero would make now. Buttons show its chance, and `make` rolls it."""
    powers = hero.powers
    every = [*modifiers, *how.modifiers, *_edges(powers, When.ALWAYS, attribute, purpose)]
    if fitting := ticked(hero, attribute, purpose, how):
        every += _edges(fitting, When.FITTING, attribute, purpose)
    helper = table.heroes.get(how.helper or "")
    if helper and helper is not hero and helper.able:
        every.append(Modifier(1, "help", helper.name))

    tireless = purpose is Purpose.DEFENCE and any(having(powers, Does.TIRELESS_DEFENCE))
    disfavoured = attribute in hero.disfavoured(Condition.EXHAUSTED if tireless else None)
    if disfavoured:
        every.append(Modifier(-1, "disfavour"))
    if hero.reeling and purpose.is_action:
        every.append(Modifier(-1, "off_balance"))
    score = hero.scores[attribute]
    needed = how.amended_threshold or how.threshold or threshold(score)
    return Check(attribute, score, needed, tuple(every), disfavoured, hero.tormented)

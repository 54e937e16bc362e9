"""A Palantír table from one seat."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from pydantic import TypeAdapter, ValidationError

from palantir.campaigns.screens import Sitting
from palantir.play.viewpoint import PartyView
from palantir.rules.palantir import circumstances
from palantir.rules.palantir.checks import Check, Modifier
from palantir.rules.palantir.circumstances import PLAINLY, Circumstances
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.table import Table
from palantir.rules.palantir.terms import Attribute, Purpose

CIRCUMSTANCES = TypeAdapter(Circumstances)


@dataclass(frozen=True)
class Odds:
    """What a roll button says."""

    check: Check
    chance: Fraction | None  # None where the campaign hides chances


class Viewpoint(PartyView[Hero]):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.table: Table = sitting.state

    def row(self, hero: Hero) -> dict[str, Any]:
        return super().row(hero) | {"able": hero.able, "linked": self.seat is not None}

    @cached_property
    def how(self) -> Circumstances:
        """The options ticked on this screen. Half-typed ones are refused when they are used."""
        query = self.sitting.query
        if self.sitting.rolled or not query:
            return PLAINLY
        try:
            return CIRCUMSTANCES.validate_python(
                query.dict() | {"fitting": query.getlist("fitting")}
            )
        except ValidationError:
            return PLAINLY

    @property
    def turn(self) -> str:
        fight = self.table.live_fight
        return fight.tracker.turn if fight else ""

    def turn_of(self, hero: Hero) -> str:
        fight = self.table.live_fight
        return fight.tracker.turn if fight and hero.id in fight.heroes else ""

    def shown(self, check: Check) -> Odds:
        return Odds(check, None if self.table.options.hide_chances else check.chance)

    def odds(
        self,
        hero: Hero,
        attribute: Attribute,
        purpose: Purpose = Purpose.TEST,
        modifiers: tuple[Modifier, ...] = (),
    ) -> Odds:
        return self.shown(
            circumstances.check_for(self.table, hero, attribute, purpose, self.how, modifiers)
        )

"""A Palantír table from one seat."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from pydantic import TypeAdapter, ValidationError

from characters.keeping.portraits import portrait_urls
from palantir.campaigns.models import Seat
from palantir.campaigns.screens import Sitting
from palantir.rules.palantir import rolls
from palantir.rules.palantir.checks import Check, Modifier
from palantir.rules.palantir.hero import Hero, Status
from palantir.rules.palantir.play import plays
from palantir.rules.palantir.rolls import PLAINLY, Circumstances
from palantir.rules.palantir.table import Table
from palantir.rules.palantir.terms import Attribute, Purpose

CIRCUMSTANCES = TypeAdapter(Circumstances)


@dataclass(frozen=True)
class Odds:
    """What a roll button says."""

    check: Check
    chance: Fraction | None  # None where the campaign hides chances


class Viewpoint:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self.seat = sitting, sitting.seat
        self.table: Table = sitting.state
        self.is_gm = bool(self.seat and self.seat.is_gm)

    def plays(self, hero: Hero) -> bool:
        return self.seat is not None and plays(self.seat.actor, hero)

    def controls(self, hero: Hero) -> bool:
        return self.is_gm or self.plays(hero)

    def owns(self, hero: Hero) -> bool:
        return self.is_gm or (self.seat is not None and hero.player == self.seat.id)

    @cached_property
    def mine(self) -> list[Hero]:
        living = (Status.ACTIVE, Status.AWAY)
        return [h for h in self.table.heroes.values() if self.plays(h) and h.status in living]

    @cached_property
    def seats(self) -> dict[str, Seat]:
        return {seat.id: seat for seat in self.sitting.campaign.seats.all()}

    def player_of(self, hero: Hero) -> Seat | None:
        return self.seats.get(hero.borrower or hero.player or "")

    def someone_else_plays(self, hero: Hero) -> bool:
        """Then a button on the GM's screen would take that player's roll away."""
        player = self.player_of(hero) if self.is_gm and not self.plays(hero) else None
        return player is not None and player.awake

    @cached_property
    def portraits(self) -> dict[str, str]:
        return portrait_urls(self.sitting.campaign.id) if self.seat else {}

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
            rolls.check_for(self.table, hero, attribute, purpose, self.how, modifiers)
        )

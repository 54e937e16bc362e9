"""A table of 2d6 Adventures from one seat."""

from functools import cached_property
from itertools import cycle
from typing import Any

from palantir.campaigns.screens import Sitting
from palantir.play.viewpoint import PartyView
from palantir.rules.figures import Side
from palantir.rules.kids import fights, sight
from palantir.rules.kids.foe import Foe
from palantir.rules.kids.hero import Hero
from palantir.rules.kids.table import Fight, Fighter, Table
from palantir.rules.mustering import side_of

COLOURS = 6
DIFFICULTIES = range(40)


class Viewpoint(PartyView[Hero]):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.table: Table = sitting.state

    def runs(self, who: Fighter) -> bool:
        return self.controls(who) if isinstance(who, Hero) else self.is_gm

    def theirs(self, who: Fighter) -> bool:
        return isinstance(who, Hero) and self.someone_else_plays(who)

    def companions(self, hero: Hero) -> list[dict[str, Any]]:
        return [self.row(other) for other in self.table.party if other is not hero]

    def turn_of(self, who: Fighter) -> str:
        fight = self.table.fight
        return fight.tracker.turn if fight and self.table.fighting(who) else ""

    @cached_property
    def difficulty(self) -> int:
        """The one ticked on this screen, for the next test."""
        ticked = "" if self.sitting.rolled else self.sitting.query.get("difficulty", "")
        return next((each for each in DIFFICULTIES if str(each) == ticked), 0)

    @cached_property
    def colours(self) -> dict[str, int]:
        return {id_: place % COLOURS for place, id_ in enumerate(self.heroes)}

    def row(self, hero: Hero) -> dict[str, Any]:
        return super().row(hero) | {"who": hero, "name": hero.name, "colour": self.colours[hero.id]}

    def token(self, who: Fighter) -> dict[str, Any]:
        """Someone's picture, name and health, as far as this seat may know them."""
        if isinstance(who, Hero):
            return self.row(who)
        foe = who if self.is_gm else sight.seen(who)
        return {"id": who.id, "who": foe, "name": who.name, "foe": foe}

    def loot(self, fight: Fight) -> dict[str, Any]:
        """The things are dealt round, until the GM says otherwise."""
        keepers = fights.sharers(self.table)
        things = list(zip(fight.loot, cycle(keepers)))
        return {"coins": fight.loot_coins, "things": things, "keepers": keepers}

    def tracker(self) -> dict[str, Any] | None:
        table, fight = self.table, self.table.fight
        if fight is None:
            return None
        seen = [w for w in table.fighters if self.is_gm or not (isinstance(w, Foe) and w.hidden)]

        def line(who: Fighter) -> dict[str, Any]:
            acting = who.id == fight.tracker.acting
            done = who.able and not acting and fight.tracker.has_acted(who.id)
            return self.token(who) | {"acting": acting, "done": done}

        return {
            "name": fight.name,
            "round": fight.tracker.round,
            "acting": table.acting and self.token(table.acting),
            "sides": [(side, [line(w) for w in seen if side_of(w) is side]) for side in Side],
        }

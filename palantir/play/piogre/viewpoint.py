"""A PIOGRE table from one seat."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from pydantic import TypeAdapter, ValidationError

from palantir.campaigns.screens import Sitting
from palantir.play.viewpoint import PartyView
from palantir.rules.piogre import actions, levels, skills, targets
from palantir.rules.piogre.book import Training
from palantir.rules.piogre.characters import Character, Foe, Hero
from palantir.rules.piogre.checks import Check
from palantir.rules.piogre.circumstances import PLAINLY, Circumstances, check_for
from palantir.rules.piogre.table import Table
from palantir.rules.piogre.terms import DIFFICULTIES

CIRCUMSTANCES = TypeAdapter(Circumstances)
TESTS = ("make_test", "answer", "tend")


@dataclass(frozen=True)
class Attempt:
    """What a test's button says."""

    training: Training | None
    check: Check
    chance: Fraction | None  # None where the campaign hides chances
    strain: int = 0  # the endurance that it would cost, for want of action points

    @property
    def ref(self) -> str:
        return self.training.ref if self.training else skills.NO_SKILL

    @property
    def barred(self) -> bool:
        return skills.barred(self.training)


class Viewpoint(PartyView[Hero]):
    def __init__(self, sitting: Sitting) -> None:
        # A test that heroism buys throws no die, and yet uses up what was ticked for it.
        tested = sitting.request.POST.get("do") in TESTS
        super().__init__(replace(sitting, rolled=sitting.rolled or tested))
        self.table: Table = sitting.state
        self.rules = self.table.rules

    def row(self, hero: Hero) -> dict[str, Any]:
        return super().row(hero) | {"who": hero, "level_due": levels.is_due(hero)}

    def runs(self, who: Character) -> bool:
        """Whether it is for this seat to roll for them. The GM stands in for whoever is away."""
        if isinstance(who, Foe):
            return self.is_gm
        return self.controls(who) and not self.someone_else_plays(who)

    @cached_property
    def _ticked(self) -> Circumstances:
        """Half-typed options count for nothing here, and are refused when they are used."""
        query = self.sitting.query
        if self.sitting.rolled or "of" not in query:
            return PLAINLY
        lists = {name: query.getlist(name) for name in ("intentions", "knowledge")}
        try:
            return CIRCUMSTANCES.validate_python(query.dict() | lists)
        except ValidationError:
            return PLAINLY

    def how(self, who: Character) -> Circumstances:
        return self._ticked.for_(who.id)

    def turn_of(self, who: Character) -> str:
        fight = self.table.fight
        return fight.tracker.turn if fight and fight.tracker.acting == who.id else ""

    def patients(self, who: Character) -> list[Character]:
        """Only the GM knows an adversary's wounds."""
        wounded = targets.wounded_allies(self.table, who)
        return [each for each in wounded if self.is_gm or isinstance(each, Hero)]

    def at_each_difficulty(self, who: Character, training: Training) -> dict[int, Attempt]:
        how = self.how(who)
        strain = actions.strain(self.table, who, actions.cost_of_test(training, how))
        checks = {n: check_for(who, training, replace(how, difficulty=n)) for n in DIFFICULTIES}
        return {n: self.shown(training, check, strain) for n, check in checks.items()}

    def shown(self, training: Training | None, check: Check, strain: int = 0) -> Attempt:
        chance = None if self.table.options.hide_chances else check.chance
        return Attempt(training, check, chance, strain)

    def attempt(
        self, who: Character, training: Training | None, target: Character | None = None
    ) -> Attempt:
        how = self.how(who)
        if target is None and how.target:
            others = targets.others(self.table, who)
            target = next((each for each in others if each.id == how.target), None)
        strain = actions.strain(self.table, who, actions.cost_of_test(training, how))
        return self.shown(training, check_for(who, training, how, target), strain)

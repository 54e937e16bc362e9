"""Playing an encounter many times over, to see how it would go."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from itertools import count
from math import sqrt

from palantir.rules.dice import Dice, RealDice
from palantir.rules.figures import Side
from palantir.rules.palantir import fights
from palantir.rules.palantir.fights import Group
from palantir.rules.palantir.forecast_tactic import OutOfTime, brief, fight_it_out
from palantir.rules.palantir.house import House
from palantir.rules.palantir.play import Play
from palantir.rules.palantir.table import Table
from palantir.rules.party import Status
from palantir.rules.refusal import Refusal
from palantir.rules.step import Actor

FIGHTS = 1_000
CONFIDENCE = 1.96  # standard errors: right 19 times in 20
GM = Actor("forecast", is_gm=True)


class Verdict(StrEnum):
    EASY = auto()
    FAIR = auto()
    HARD = auto()
    DEADLY = auto()
    HOPELESS = auto()


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float
    low: float
    high: float

    @classmethod
    def of_chance(cls, outcomes: Sequence[bool]) -> "Estimate":
        """Wilson's interval, which does not call a thing impossible for never having happened."""
        n, share = len(outcomes), sum(outcomes) / len(outcomes)
        doubt = CONFIDENCE**2 / n
        centre = (share + doubt / 2) / (1 + doubt)
        reach = sqrt(doubt * share * (1 - share) + doubt**2 / 4) / (1 + doubt)
        return cls(share, max(0, centre - reach), min(1, centre + reach))

    @classmethod
    def of_mean(cls, values: Sequence[int]) -> "Estimate":
        n, mean = len(values), sum(values) / len(values)
        variance = sum((value - mean) ** 2 for value in values) / max(1, n - 1)
        reach = CONFIDENCE * sqrt(variance / n)
        return cls(mean, mean - reach, mean + reach)

    @property
    def margin(self) -> float:
        return max(self.value - self.low, self.high - self.value)


@dataclass(frozen=True, slots=True)
class Ending:
    won: bool
    fall: bool
    death: bool
    rounds: int
    lost: int  # endurance, over the whole party


@dataclass(frozen=True, slots=True)
class Forecast:
    fights: int
    victory: Estimate
    fall: Estimate
    death: Estimate
    rounds: Estimate
    lost: Estimate
    endurance: int  # what the party had to lose
    lengths: dict[int, int]  # how many fights took each number of rounds

    @classmethod
    def of(cls, staged: Table, endings: Sequence[Ending]) -> "Forecast":
        return cls(
            fights=len(endings),
            victory=Estimate.of_chance([each.won for each in endings]),
            fall=Estimate.of_chance([each.fall for each in endings]),
            death=Estimate.of_chance([each.death for each in endings]),
            rounds=Estimate.of_mean([each.rounds for each in endings]),
            lost=Estimate.of_mean([each.lost for each in endings]),
            endurance=sum(hero.endurance for hero in staged.party),
            lengths=dict(Counter(each.rounds for each in endings)),
        )

    @property
    def verdict(self) -> Verdict:
        victory, fall = self.victory.value, self.fall.value
        if victory < 0.2:
            return Verdict.HOPELESS
        if victory < 0.6 or self.death.value >= 0.1:
            return Verdict.DEADLY
        if victory < 0.9 or fall >= 0.5:
            return Verdict.HARD
        return Verdict.FAIR if fall >= 0.15 else Verdict.EASY


def _ids(prefix: str) -> Callable[[], str]:
    return (f"{prefix}_{number}" for number in count()).__next__


def stage(table: Table, heroes: Collection[str], groups: Iterable[Group]) -> Table:
    """A snapshot with these heroes alone, as they are, and the fight begun. Raises `Refusal`."""
    party = {hero.id: hero.copy() for hero in table.party if hero.id in heroes}
    if not any(hero.able for hero in party.values()):
        raise Refusal("nobody_chosen", field="heroes")
    for hero in party.values():
        brief(hero)
    # Heroes carry their own house rules, but a blow may inflict one of the table's conditions.
    house = House(conditions=table.house.conditions)
    snapshot = Table(heroes=party, options=table.options, house=house)
    # Starting without surprise rolls nothing, so these dice are never asked for.
    play = Play(snapshot, GM, RealDice(), _ids("staged"))
    # Allies come before enemies in the list, and so in each round.
    in_order = sorted(groups, key=lambda group: group.side is Side.ENEMIES)
    in_view = tuple(replace(group, hidden=False) for group in in_order)
    fights.start_fight(play, heroes=tuple(party.values()), groups=in_view)
    return play.table


def play_once(staged: Table, dice: Dice, time_is_up: Callable[[], bool]) -> Ending:
    play = Play(staged.copy(), GM, dice, _ids("played"))
    beaten = fight_it_out(play, time_is_up)
    heroes = [(before, play.hero(before.id)) for before in staged.party]
    return Ending(
        won=beaten is Side.ENEMIES,
        fall=any(before.able and not after.able for before, after in heroes),
        death=any(after.status is Status.DEAD for _, after in heroes),
        rounds=play.fight.tracker.round,
        lost=sum(tally.lost for tally in play.fight.tallies.values()),
    )


def play_many(
    staged: Table, dice: Dice, most: int, time_is_up: Callable[[], bool] = lambda: False
) -> list[Ending]:
    endings: list[Ending] = []
    with suppress(OutOfTime):
        while len(endings) < most:
            endings.append(play_once(staged, dice, time_is_up))
    return endings

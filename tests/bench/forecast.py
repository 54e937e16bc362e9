"""Four heroes against six creatures: are all the fights played within the two seconds?"""

import random
import time
from contextlib import closing
from dataclasses import replace
from statistics import median

from combat.palantir.forecasts.desk import Desk, NotYet
from combat.palantir.forecasts.worker import SECONDS, SHARES
from palantir.rules.dice import RandomDice
from palantir.rules.palantir.forecast import FIGHTS, play_many, stage
from palantir.rules.palantir.table import Options, Table
from tests.rules.palantir.cast import group, random_hero

PATIENCE = 90

# The heroes' level, and what they meet. Long, even fights cost the most.
ENCOUNTERS = [
    (1, {"bandit": 6}),
    (1, {"goblin": 6}),
    (2, {"wolf": 6}),
    (4, {"troll": 1, "goblin": 5}),
    (6, {"soldier": 5, "cursed_knight": 1}),
]


def party_of(*, level):
    """Four heroes as "roll it for me" makes them, with the action points of that level."""
    dice, purse = RandomDice(random.Random(1)), Options().starting_purse
    return [replace(random_hero(dice, id=f"hero_{n}", purse=purse), level=level) for n in range(4)]


def staged(level, creatures):
    table = Table(heroes={hero.id: hero for hero in party_of(level=level)})
    return stage(table, table.heroes, [group(key, count) for key, count in creatures.items()])


def cpu_seconds(snapshot):
    began = time.process_time()
    play_many(snapshot, RandomDice(random.Random(0)), FIGHTS)
    return time.process_time() - began


def through_the_desk(desk, snapshot):
    """As the server does it: the forecast, and the seconds until it was there."""
    began = time.monotonic()
    while time.monotonic() < began + PATIENCE:
        try:
            return desk.ask(snapshot, asker="bench"), time.monotonic() - began
        except NotYet:
            time.sleep(0.02)
    raise TimeoutError


def measure(runs):
    print(f"Forecast of four heroes against six creatures; the median of {runs} runs.")
    print(f"Target: {FIGHTS:,} fights within {SECONDS:.0f} s, shared by {SHARES} processes.\n")
    with closing(Desk()) as desk:
        _, first = through_the_desk(desk, staged(6, {"tithe_crow": 1}))
        print(f"Starting the processes, with a trivial forecast: {first:.2f} s\n")
        print(f"{'Level':<7}{'Creatures':<28}Victory  Rounds  CPU for all  Waited  Played  Target")
        for level, creatures in ENCOUNTERS:
            snapshot = staged(level, creatures)
            cpu = median(cpu_seconds(snapshot) for _ in range(runs))
            # Another day makes another snapshot, which the desk cannot answer from memory.
            asked = [through_the_desk(desk, replace(snapshot, day=day)) for day in range(runs)]
            result, waited = asked[0][0], median(seconds for _, seconds in asked)
            played = median(each.fights for each, _ in asked)
            names = ", ".join(f"{count} {key}" for key, count in creatures.items())
            print(
                f"{level:<7}{names:<28}{result.victory.value:>7.0%}{result.rounds.value:>8.1f}"
                f"{cpu:>11.2f} s{waited:>6.2f} s{played:>8,.0f}  "
                + ("met" if played == FIGHTS else "missed"),
                flush=True,
            )

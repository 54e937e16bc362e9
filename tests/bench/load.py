"""Many tables at once: how long from a tap until all five screens hold what it did?"""

import asyncio
import random
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from statistics import quantiles

import psutil

from tests.bench.table import Table, latest_entry
from tests.bench.verdict import Verdict

EVERY_SECONDS = 5
TARGET_MS = 200
TABLES, STEP = 100, 20
# Enough to fill the journal's panel, and to leave each table at another point of its fight.
WARM_UP_ACTS = range(6, 20)
AT_ONCE = 4


@dataclass
class Evening:
    tables: int
    delays: list[float] = field(default_factory=list)
    commands: Counter = field(default_factory=Counter)
    # Refused, or not on every screen by the table's next act, or out of date at the end.
    lost: int = 0
    # Left no line in the journal, and so nothing for the other screens to be timed by.
    silent: int = 0
    cores: dict[str, float] = field(default_factory=dict)

    @property
    def holds(self):
        return self.percentile(95) <= TARGET_MS and not self.lost

    def __str__(self):
        delays = ", ".join(f"p{rank} {self.percentile(rank):.0f} ms" for rank in (50, 95, 99))
        return f"{delays}; {self.lost} lost or late of {self.commands.total()}"

    @property
    def busy(self):
        shares = ", ".join(f"{who} {cores:.2f}" for who, cores in self.cores.items())
        return f"{sum(self.cores.values()):.2f} cores busy: {shares}"

    def percentile(self, rank):
        return quantiles(self.delays, n=100, method="inclusive")[rank - 1] * 1000


async def seat(port, tables, count):
    """Add tables until there are `count`."""
    chance, turn = random.Random(count), asyncio.Semaphore(AT_ONCE)

    async def sit_down():
        async with turn:
            table = await Table.gather(port)
            await table.gm.refresh()
            for _ in range(chance.choice(WARM_UP_ACTS)):
                await table.act([table.gm])
            await table.wake()
            tables.append(table)

    await asyncio.gather(*(sit_down() for _ in range(count - len(tables))))
    await asyncio.sleep(3)  # for the GMs to be told who is awake


async def play(tables, seconds, processes):
    """Each table keeps its own beat, and a late tap is timed from when it was due."""
    evening, chance = Evening(len(tables)), random.Random(0)
    screens = [screen for table in tables for screen in table.screens]
    began, spent = time.monotonic(), cpu_seconds(processes)

    async def keep_time(table):
        first = began + chance.uniform(0, EVERY_SECONDS)
        for beat in range(seconds // EVERY_SECONDS):
            due = first + beat * EVERY_SECONDS
            await asyncio.sleep(due - time.monotonic())
            await _act(table, due, evening)

    await asyncio.gather(asyncio.sleep(seconds), *map(keep_time, tables))
    lasted = time.monotonic() - began
    evening.cores = {
        who: (now - spent[who]) / lasted for who, now in cpu_seconds(processes).items()
    }
    await asyncio.sleep(EVERY_SECONDS)
    for screen in screens:
        held = screen.versions
        await screen.refresh()
        evening.lost += screen.versions != held
    return evening


async def _act(table, due, evening):
    before = {screen: latest_entry(screen) for screen in table.screens}
    actor, command, answer = await table.act()
    evening.commands[command] += 1
    if answer.status != 200:
        evening.lost += 1
    elif (entry := latest_entry(actor)) == before[actor]:
        evening.silent += 1
    else:
        try:
            async with asyncio.timeout(due + EVERY_SECONDS - time.monotonic()):
                for screen in table.screens:
                    await screen.shows(entry)
        except TimeoutError:
            evening.lost += 1
        evening.delays.append(time.monotonic() - due)


def cpu_seconds(processes):
    spent = {"generator": time.process_time()}
    for name, parent in processes.items():
        spent[name] = 0
        for process in (parent, *parent.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                spent[name] += sum(process.cpu_times()[:4])
    return spent


async def verdicts(port, processes, *, seconds, most):
    """From a hundred tables, up in steps while the target holds, or else down until it does."""
    tables, evenings = [], {}

    async def holds(count):
        await seat(port, tables, count)
        while len(tables) > count:
            await tables.pop().close()
        evening = evenings[count] = await play(tables, seconds, processes)
        print(f"  {count} tables: {evening}; {evening.silent} untimed; {evening.busy}", flush=True)
        return evening.holds

    first = min(TABLES, most)
    if await holds(first):
        steps, go_on = range(first + STEP, most + 1, STEP), True
    else:
        steps, go_on = range(first - STEP, 0, -STEP), False
    for count in steps:
        if await holds(count) != go_on:
            break
    await asyncio.gather(*(table.close() for table in tables))

    best = max((count for count, evening in evenings.items() if evening.holds), default=0)
    beyond = evenings.get(min((count for count in evenings if count > best), default=0))
    return [
        Verdict(
            f"{first} tables of 5 screens, one act per table every {EVERY_SECONDS} s: "
            "tap to all five screens holding the new view",
            f"p95 ≤ {TARGET_MS} ms, none lost",
            str(evenings[first]),
            evenings[first].holds,
        ),
        Verdict(
            f"The most tables that hold that p95, in steps of {STEP}",
            "",
            f"{best}. At {beyond.tables}: {beyond}; {beyond.busy}" if beyond else f"{best} or more",
        ),
    ]

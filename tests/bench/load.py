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

EVERY_SECONDS = 5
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
    requests: int = 0
    cores: dict[str, float] = field(default_factory=dict)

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
    asked = sum(screen.browser.requests for screen in screens)
    began, spent = time.monotonic(), cpu_seconds(processes)

    async def keep_time(table):
        first = began + chance.uniform(0, EVERY_SECONDS)
        for beat in range(seconds // EVERY_SECONDS):
            due = first + beat * EVERY_SECONDS
            await asyncio.sleep(due - time.monotonic())
            await _act(table, due, evening)

    await asyncio.gather(*map(keep_time, tables))
    lasted = time.monotonic() - began
    evening.cores = {
        who: (now - spent[who]) / lasted for who, now in cpu_seconds(processes).items()
    }
    evening.requests = sum(screen.browser.requests for screen in screens) - asked
    await asyncio.sleep(1)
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

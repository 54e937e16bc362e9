"""What one phone costs: a tap, a visit, and a stream that only waits."""

import asyncio
import re
import time
from contextlib import aclosing
from statistics import median

import psycopg

from tests.bench.load import cpu_seconds
from tests.bench.table import Table
from tests.bench.verdict import Verdict
from tests.bench.wire import Browser

TAPS = 200
STREAMS = 1000
STATIC = re.compile(r'"(/static/[^"#]+)')
FONT = re.compile(r'url\("\.\./([^"]+)"\)')


async def in_a_fight(port):
    table = await Table.gather(port)
    await table.gm.refresh()
    for _ in range(15):
        await table.act([table.gm])
    return table


async def change_endurance(table, processes):
    """On the sheet, mid-fight. Nobody else is awake, so the server's time is this tap's alone."""
    sheet, hero = table.players[1], table.heroes[1]
    await sheet.tap(do="adjust", hero=hero, value="endurance", change="3")
    await sheet.wake()
    await asyncio.sleep(2)
    asked, spent = sheet.browser.requests, cpu_seconds(processes)
    waits, sizes = [], []
    for change in ["+1", "-1"] * (TAPS // 2):
        began = time.perf_counter()
        answer = await sheet.tap(do="adjust", hero=hero, value="endurance", change=change)
        waits.append((time.perf_counter() - began) * 1000)
        assert answer.status == 200, answer.text
        sizes.append(answer.sent + answer.received)
        await asyncio.sleep(0.02)  # for a ping to bring on a second request, if it would
    now = cpu_seconds(processes)
    await sheet.close()
    cpu = sum(now[name] - spent[name] for name in processes) / TAPS * 1000
    requests, size, wait = (sheet.browser.requests - asked) / TAPS, median(sizes), median(waits)
    return Verdict(
        "Changing endurance by one",
        "1 request, ≤ 3 kB, ≤ 12 ms",
        f"{requests:g} request, {size / 1000:.1f} kB, {wait:.1f} ms ({cpu:.1f} ms of CPU)",
        requests == 1 and size <= 3000 and wait <= 12,
    )


async def visit_the_sheet(table):
    """The page, and the refresh that follows its stream's opening. At first, its files too."""
    sheet = table.players[1]
    page, refresh = await sheet.load(), await sheet.refresh()
    first = later = sum(each.sent + each.received for each in (page, refresh))
    files = list(set(STATIC.findall(page.text)))
    for path in files:
        answer = await sheet.browser.ask(path)
        assert answer.status == 200 and "immutable" in answer.headers["cache-control"], path
        first += answer.sent + answer.received
        if path.endswith(".css"):
            files += {f"/static/{font}" for font in FONT.findall(answer.text)} - set(files)
    assert any(path.endswith(".woff2") for path in files)
    return Verdict(
        "First visit to the sheet; later visits",
        "≤ 100 kB; ≤ 10 kB",
        f"{first / 1000:.0f} kB in {len(files) + 2} requests; {later / 1000:.1f} kB",
        first <= 100_000 and later <= 10_000,
    )


async def idle_streams(table, server, database):
    def footprint():
        with psycopg.connect(database) as asking:
            (connections,) = asking.execute(
                "SELECT sum(numbackends) FROM pg_stat_database"
            ).fetchone()
        family = (server, *server.children())
        return sum(process.memory_info().rss for process in family) / 1e6, connections

    async def hold(screen, opened):
        browser = Browser(screen.browser.port)
        browser.cookies = screen.browser.cookies
        async with aclosing(browser.events(screen.stream_path)) as events:
            async for _ in events:
                opened.set()

    (memory, connections), held = footprint(), []
    for number in range(STREAMS):
        opened = asyncio.Event()
        held.append(asyncio.create_task(hold(table.screens[number % 5], opened)))
        await asyncio.wait_for(opened.wait(), 10)
    await asyncio.sleep(11)  # one heartbeat
    memory_now, connections_now = footprint()
    assert not any(task.done() for task in held)
    for task in held:
        task.cancel()
    more, others = memory_now - memory, connections_now - connections
    return Verdict(
        f"{STREAMS:,} idle streams",
        "≤ 30 MB more, no database connection each",
        f"{more:.0f} MB and {others} connections more, in all",
        more <= 30 and others < STREAMS / 100,
    )

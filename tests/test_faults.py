"""The real server under load, while parts of it are killed."""

import asyncio
from collections import Counter

import psycopg
import pytest

from palantir.campaigns.live.listener import APPLICATION_NAME
from palantir.hosting import postgres
from tests.bench.table import Table, open_demo
from tests.hosting.host import PATIENCE, Host

TAPS_AROUND_A_FAULT = 10


class Stage:
    """Two workers, a table where five people tap without pause, and one where nobody does."""

    def __init__(self, host, server, url):
        self.host, self.server, self.url = host, server, url
        self.acknowledged, self.tapping = Counter(), False

    async def set(self):
        self.busy = await Table.gather(self.server.port)
        self.quiet = await open_demo(self.server.port)
        await asyncio.gather(self.busy.wake(), self.quiet.wake())
        self.purses = self.coins()

    def sql(self, statement, *parameters):
        with psycopg.connect(self.url) as database:
            return database.execute(statement, parameters).fetchall()

    def coins(self):
        purses = "SELECT character_id, coins FROM characters_palantirsheet"
        return {hero: coins for hero, coins in self.sql(purses) if hero in self.busy.heroes}

    async def keep_tapping(self, screen, hero):
        while self.tapping:
            answer = await screen.tap(do="adjust", hero=hero, value="coins", change="+1")
            assert answer.status == 200
            self.acknowledged[hero] += 1

    async def more_taps(self):
        enough = self.acknowledged.total() + TAPS_AROUND_A_FAULT
        await until(lambda: self.acknowledged.total() >= enough)

    def rename_unannounced(self, name):
        """A change whose ping was lost."""
        self.sql(
            "UPDATE combat_encounter SET name = %s WHERE campaign_id = %s RETURNING id",
            name,
            self.quiet.path.split("/")[2],
        )

    def kill_a_worker(self):
        """The one that holds the quiet table's stream."""
        for worker in self.server.process.children():
            if ("127.0.0.1", self.quiet.browser.stream_port) in peers_of(worker):
                return worker.kill()
        pytest.fail("no worker holds the stream")

    def crash_postgresql(self):
        """With no shutdown checkpoint: it comes back by replaying its log."""
        cluster = (self.host.data / "postgres").resolve()
        postgres.run("pg_ctl", "restart", "--mode=immediate", "--log=server.log", cluster=cluster)

    def cut_the_listeners(self):
        cut = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = %s"
        assert self.sql(cut, APPLICATION_NAME)


def peers_of(process):
    return [connection.raddr for connection in process.net_connections()]


async def until(condition):
    while not condition():
        await asyncio.sleep(0.02)


@pytest.fixture(scope="module")
def playing(used_data):
    with Host(used_data) as host, asyncio.Runner() as loop:
        server = host.serve("--workers", "2", PALANTIR_RATE_FACTOR="1000")
        with host.database() as url:
            stage = Stage(host, server, url)
            loop.run(stage.set())
            yield loop, stage
            loop.run(stage.busy.close())
            loop.run(stage.quiet.close())


@pytest.mark.parametrize(
    "fault", [Stage.cut_the_listeners, Stage.kill_a_worker, Stage.crash_postgresql]
)
def test_every_acknowledged_act_is_there_once_and_every_screen_catches_up(playing, fault):
    loop, stage = playing
    loop.run(asyncio.wait_for(play_through(stage, fault), PATIENCE))


async def play_through(stage, fault):
    table, stage.tapping = stage.busy, True
    async with asyncio.TaskGroup() as hands:
        for screen, hero in zip(table.screens, [*table.heroes, table.heroes[0]], strict=True):
            hands.create_task(stage.keep_tapping(screen, hero))
        await stage.more_taps()
        stage.rename_unannounced(fault.__name__)
        await asyncio.to_thread(fault, stage)
        await stage.more_taps()
        stage.tapping = False

    assert Counter(stage.coins()) == Counter(stage.purses) + stage.acknowledged
    await stage.quiet.shows(fault.__name__)
    ((last,),) = stage.sql(
        "SELECT ref FROM campaigns_entry WHERE campaign_id = %s ORDER BY id DESC LIMIT 1",
        table.gm.path.split("/")[2],
    )
    for screen in table.screens:
        await screen.shows(f"entry-{last}")

import subprocess
import sys
from contextlib import closing

import psutil
import pytest

from combat.palantir.forecasts.desk import Desk, NotYet
from tests.bench.forecast import staged, through_the_desk
from tests.hosting.host import eventually, is_alive

CROW, DRAGONS = staged(6, {"tithe_crow": 1}), staged(1, {"dragon": 3})


@pytest.fixture(scope="module")
def _desk():
    with closing(Desk()) as desk:
        yield desk


@pytest.fixture
def desk(_desk):
    """A desk that remembers nothing, with the processes that the test before it left idle."""
    fresh = Desk()
    fresh.forecasters = _desk.forecasters
    yield fresh
    _desk.forecasters = fresh.forecasters


def test_nothing_starts_until_a_forecast_is_wanted_and_nobody_waits_for_it(desk):
    assert Desk().forecasters == []

    with pytest.raises(NotYet):
        desk.ask(CROW, asker="gwen")

    assert through_the_desk(desk, CROW)[0].victory.value == 1


def test_a_changed_encounter_is_never_answered_with_the_earlier_forecast(desk):
    with pytest.raises(NotYet):
        desk.ask(CROW, asker="bench")

    assert through_the_desk(desk, DRAGONS)[0].victory.value < 0.01


def test_another_gm_is_served_next(desk):
    with pytest.raises(NotYet):
        desk.ask(CROW, asker="gwen")

    assert through_the_desk(desk, DRAGONS)[0].victory.value < 0.01
    assert desk.ask(CROW, asker="gwen").victory.value == 1


def test_processes_that_died_are_replaced(desk):
    through_the_desk(desk, CROW)
    for forecaster in desk.forecasters:
        forecaster.process.kill()
        forecaster.process.join()

    assert through_the_desk(desk, DRAGONS)[0].fights > 0


SERVER = """
from combat.palantir.forecasts.forecaster import Forecaster
forecaster = Forecaster(0)
print(forecaster.process.pid, flush=True)
input()
"""


def test_a_process_ends_when_its_server_is_killed():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", SERVER], **pipes) as server:
        process = psutil.Process(int(server.stdout.readline()))
        server.kill()

        eventually(lambda: not is_alive(process))
        assert server.stderr.read() == b""

import re
from contextlib import closing, suppress

import httpx
import psutil
import pytest

from combat.palantir.forecasts.desk import Desk, NotYet
from tests.bench.forecast import staged, through_the_desk
from tests.combat.cast import built
from tests.hosting.host import Host, eventually, is_alive

CROW, DRAGONS = staged(6, {"tithe_crow": 1}), staged(1, {"dragon": 3})


@pytest.fixture
def desk():
    with closing(Desk()) as desk:
        yield desk


def test_nothing_starts_until_a_forecast_is_wanted_and_nobody_waits_for_it(desk):
    assert desk.forecasters == []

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


SET_THE_TABLE = """
from tests.campaigns.cast import browser_of
from tests.combat.cast import with_heroes
party = with_heroes()
print(party.url("new_fight"), browser_of(party.gwen.user).session.session_key)
"""


def begin_a_long_forecast(host, server):
    made = host.run("shell", "-v0", "-c", SET_THE_TABLE)
    assert made.returncode == 0, made.stderr
    builder, session = made.stdout.split()
    cookies = {"compagnon_session": session}
    with httpx.Client(base_url=server.url, cookies=cookies, trust_env=False, timeout=90) as gwen:
        page = gwen.get(builder).text
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page)[1]
        url = re.search(r'hx-post="([^"]+/forecast)"', page)[1]
        quick = built("tithe_crow", csrfmiddlewaretoken=token)
        eventually(lambda: gwen.post(url, data=quick).status_code == 200)
        trolls = [{"entry": "troll", "count": 90, "ally": ally} for ally in ("", "on")]
        assert gwen.post(url, data=built(*trolls, csrfmiddlewaretoken=token)).status_code == 204


def forecasters_of(server):
    found = []
    for child in server.process.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            found += [child] if "multiprocessing" in " ".join(child.cmdline()) else []
    return found


@pytest.mark.parametrize("how", ["ctrl_c", "kill"])
def test_they_end_with_the_server(tmp_path, how):
    with Host(tmp_path / "data") as host:
        server = host.serve()
        begin_a_long_forecast(host, server)
        processes = forecasters_of(server)
        assert len(processes) >= 2

        server.ctrl_c() if how == "ctrl_c" else server.process.kill()

        eventually(lambda: not any(map(is_alive, processes)))
        assert server.err.read_text() == ""

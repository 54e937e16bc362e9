"""The forecast's processes, under the real command."""

import re
from contextlib import suppress

import psutil

from tests.combat.cast import built
from tests.hosting.host import eventually, is_alive


def forecasters_of(server):
    found = []
    for child in server.process.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            found += [child] if "multiprocessing" in " ".join(child.cmdline()) else []
    return found


def test_ctrl_c_in_the_middle_of_a_forecast_leaves_no_process_and_no_complaint(host):
    server = host.serve()
    page = server.get(server.new_campaign().replace("/stream", "/encounters/new")).text
    url = server.url + re.search(r'hx-post="([^"]+/forecast)"', page)[1]
    fields = {
        "csrfmiddlewaretoken": re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page)[1],
        "heroes": re.findall(r'name="heroes" value="(\w+)"', page),
    }
    quick = built("tithe_crow", **fields)
    eventually(lambda: host.browser.post(url, data=quick).status_code == 200)
    trolls = [{"entry": "troll", "count": 90, "ally": ally} for ally in ("", "on")]
    assert host.browser.post(url, data=built(*trolls, **fields)).status_code == 204
    processes = forecasters_of(server)
    assert len(processes) >= 2

    server.ctrl_c()

    eventually(lambda: not any(map(is_alive, processes)))
    assert server.err.read_text() == ""

"""Two machines on one database, and a real HTTPS proxy in front of them."""

import io
import json
import re
import shutil
from contextlib import closing
from itertools import islice
from types import SimpleNamespace

import httpx
import pytest
from PIL import Image

from tests.hosting.host import PATIENCE, Host, eventually
from tests.hosting.proxy import caddy, reserved_port

TOKEN = "t" * 32
ENTRY = re.compile(r'id="entry-(\w+)"')


@pytest.fixture(scope="module")
def site(used_data, tmp_path_factory):
    with (
        reserved_port() as port,
        Host(used_data) as host,
        Host(tmp_path_factory.mktemp("elsewhere")) as other,
    ):
        first = host.serve("--public-url", f"https://Play.localhost:{port}/")
        url = f"https://play.localhost:{port}"
        shutil.copy(host.data / "secret-key", other.data)
        shutil.copytree(host.data / "static", other.data / "static")
        with host.database() as database:
            second = other.serve("--public-url", url, DATABASE_URL=database)
            yield SimpleNamespace(url=url, port=port, data=host.data, first=first, second=second)


class Visitor(httpx.Client):
    """Takes the site's name to mean loopback, and keeps its cookies whichever port answers."""

    def __init__(self, site, address="127.0.0.1"):
        headers = {"host": f"play.localhost:{site.port}", "origin": site.url, "x-csrftoken": TOKEN}
        transport = httpx.HTTPTransport(verify=False, local_address=address)
        super().__init__(headers=headers, transport=transport, timeout=PATIENCE, trust_env=False)
        self.jar = {"csrftoken": TOKEN}

    def send(self, request, **options):
        request.extensions["sni_hostname"] = "play.localhost"
        request.headers["cookie"] = "; ".join(f"{k}={v}" for k, v in self.jar.items())
        response = super().send(request, **options)
        self.jar |= response.cookies
        return response

    def open_demo(self, url):
        home = self.post(f"{url}/demo").headers["location"].removesuffix("fight")
        return home, re.search(r'id="member-(\w+)"', self.get(url + home).text)[1]


def test_the_data_is_private_and_only_known_names_are_served_on_loopback(site):
    server = site.first

    assert (site.data / "secret-key").stat().st_mode & 0o077 == 0
    assert (site.data / "postgres").stat().st_mode & 0o077 == 0
    assert {c.laddr.ip for c in server.process.net_connections()} == {"127.0.0.1"}
    assert server.get("/healthz", host="elsewhere.example").status_code == 400
    assert server.get("/healthz", host="play.localhost").status_code == 200
    assert f"{site.url}\n" in server.out.read_text()


def test_static_files_are_compressed_and_cached_for_good(site):
    manifest = next(site.data.glob("static/*/staticfiles.json"))
    icons = site.first.get("/static/" + json.loads(manifest.read_text())["paths"]["icons.svg"])

    assert icons.headers["content-encoding"] == "br"
    assert "immutable" in icons.headers["cache-control"]


def test_what_is_done_on_one_server_shows_on_the_other(site):
    here, there = site.first.url, site.second.url
    Image.new("RGB", (8, 8), "green").save(picture := io.BytesIO(), "PNG")
    with closing(Visitor(site)) as gm:
        home, hero = gm.open_demo(here)
        gm.post(f"{here}{home}heroes/{hero}/portrait", files={"file": picture.getvalue()})
        avatar = re.search(r'src="([^"]+/avatar/[^"]+)"', gm.get(there + home).text)[1]
        assert gm.get(there + avatar).headers["content-type"] == "image/webp"

        a_player_follows(site, gm, hero, watched=there + home, played=here + home)


def a_player_follows(site, gm, hero, *, watched, played):
    """A GM is also pinged when someone wakes, so it takes a player to tell the tap's ping."""
    invitation = re.search(r"/join/[\w-]+", gm.get(f"{played}seats").text)[0]
    player = Visitor(site)
    player.post(httpx.URL(played).join(invitation), data={"name": "Alice"})
    with closing(player), player.stream("GET", f"{watched}stream") as stream:
        events = (line for line in stream.iter_lines() if line.startswith("event"))
        next(events)
        before = player.get(watched).text
        # Twice, since a server that has just begun to listen pings everyone once.
        for key in ("first-blow", "second-blow"):
            blow = {"do": "adjust", "hero": hero, "value": "endurance", "change": "-1", "key": key}
            assert gm.post(played, data=blow).status_code == 200
            assert "event: ping" in islice(events, 3)
        assert set(ENTRY.findall(player.get(watched).text)) > set(ENTRY.findall(before))


def test_behind_the_proxy_links_cookies_streams_and_rate_limits_all_work(site, tmp_path):
    door = f"https://127.0.0.1:{site.port}"
    with (
        caddy(tmp_path, site.url, site.first.port, site.second.port),
        closing(Visitor(site)) as gm,
        closing(Visitor(site, "127.0.0.2")) as guesser,
    ):
        home, hero = gm.open_demo(door)
        assert f"{site.url}/join/" in gm.get(f"{door}{home}seats").text
        assert all(cookie.secure for cookie in gm.cookies.jar) and gm.cookies
        a_player_follows(site, gm, hero, watched=door + home, played=door + home)

        guess = {"username": "frodo", "password": "mellon"}
        tries = [guesser.post(f"{door}/sign-in", data=guess).status_code for _ in range(11)]
        assert tries.index(429) == 10
        assert gm.post(f"{door}/sign-in", data=guess).status_code != 429


def test_the_proxy_logs_no_secret_link_when_the_app_is_down(site, tmp_path):
    with (
        reserved_port() as nobody,
        caddy(tmp_path, site.url, nobody) as log,
        closing(Visitor(site)) as guest,
    ):
        assert guest.get(f"https://127.0.0.1:{site.port}/join/mellon").status_code == 502
        eventually(lambda: "connection refused" in log.read_text())
        assert "mellon" not in log.read_text()

import ifaddr
import pytest

from palantir.hosting.addresses import lan_addresses, public_origin
from palantir.hosting.problem import HostingError


def test_the_home_network_comes_before_containers_and_tunnels(monkeypatch):
    interfaces = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth1": "169.254.3.4",
        "eth0": ("fe80::1", 0, 2),
        "virbr0": "192.168.122.1",
        "wlan0": "10.0.0.7",
    }
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in interfaces.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    assert lan_addresses() == ["10.0.0.7", "192.168.122.1", "172.17.0.1"]


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("https://Play.Example.org/", "https://play.example.org"),
        ("https://example.org:443", "https://example.org"),
        ("http://example.org:8080", "http://example.org:8080"),
        ("https://palantír.example", "https://xn--palantr-dza.example"),
        ("http://[fd00::1]:8000", "http://[fd00::1]:8000"),
    ],
)
def test_a_public_url_is_written_as_a_browser_would(typed, origin):
    assert public_origin(typed) == origin


@pytest.mark.parametrize(
    "typed",
    [
        "example.org",
        "ftp://example.org",
        "https://",
        "https://example.org/game",
        "https://example.org:port",
        "https://sam@example.org",
        "https://*.example.org",
        "https://[",
    ],
)
def test_anything_else_is_refused(typed):
    with pytest.raises(HostingError, match="--public-url"):
        public_origin(typed)

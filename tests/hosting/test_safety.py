import pytest

from palantir.hosting import safety
from palantir.hosting.problem import HostingError
from tests.campaigns.cast import browser_of, guest


@pytest.mark.parametrize("url", ["http://play.example.org", "http://93.184.215.14:8000"])
def test_plain_http_over_the_internet_is_refused(url):
    with pytest.raises(HostingError, match="plain HTTP"):
        safety.check_exposure(url)


@pytest.mark.parametrize(
    "url",
    ["", "https://example.org", "http://192.168.1.20", "http://100.64.0.3", "http://pi.local"],
)
def test_https_and_private_networks_are_not(url):
    assert safety.check_exposure(url) is None


def test_believing_every_proxy_is_refused(newcomer):
    assert "any address" in newcomer.refusal("serve", "--port", "0", FORWARDED_ALLOW_IPS="*")


@pytest.mark.parametrize("key", ["change-me", "x" * 60])
def test_a_weak_key_is_refused(newcomer, key):
    assert "too easy to guess" in newcomer.refusal("serve", "--port", "0", PALANTIR_SECRET_KEY=key)


def test_a_key_that_anyone_can_read_is_refused(newcomer):
    newcomer.data.mkdir()
    (key := newcomer.data / "secret-key").write_text("abcdefghij" * 5)
    key.chmod(0o644)

    assert "chmod 600" in newcomer.refusal("serve", "--port", "0")


def test_a_key_that_would_sign_the_guests_out_is_refused(db, settings):
    browser_of(guest())
    safety.check_key_fits_sessions()

    settings.SECRET_KEY = "a second machine's own"
    with pytest.raises(HostingError, match="another secret key"):
        safety.check_key_fits_sessions()

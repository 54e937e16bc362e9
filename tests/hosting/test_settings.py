import logging
import runpy
import sys

import pytest
from django.http import HttpResponse
from django.middleware.csrf import get_token
from django.urls import include, path

from palantir import settings as shipped


def form(request):
    return HttpResponse(f"{request.scheme} {get_token(request)}")


def broken(request, token):
    raise RuntimeError("the bridge is out")


urlpatterns = [path("form", form), path("join/<token>", broken), path("", include("palantir.urls"))]
pytestmark = pytest.mark.urls(__name__)


@pytest.fixture
def served_at(settings, monkeypatch):
    def configure(url):
        monkeypatch.setenv("PALANTIR_PUBLIC_URL", url)
        for name, value in runpy.run_path(shipped.__file__).items():
            if name.startswith(("SECURE_", "CSRF_", "ALLOWED_HOSTS")):
                setattr(settings, name, value)

    return configure


def test_plain_http_on_a_home_network_gets_cookies_and_trusts_no_proxy(client, served_at):
    served_at("http://192.168.1.20:8000")
    page = client.get("/form", headers={"host": "192.168.1.20:8000", "x-forwarded-proto": "https"})

    assert page.text.startswith("http ")
    assert not page.cookies["csrftoken"]["secure"]
    assert page.cookies["csrftoken"]["max-age"] == 365 * 24 * 3600


def test_behind_https_cookies_are_secure_and_the_proxy_is_believed(client, served_at):
    served_at("https://play.example.org")
    page = client.get("/form", headers={"host": "play.example.org", "x-forwarded-proto": "https"})

    assert page.text.startswith("https ")
    assert page.cookies["csrftoken"]["secure"]


def test_pages_allow_nothing_inline_foreign_or_framed(client):
    headers = client.get("/form").headers

    assert "default-src 'self'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-frame-options"] == "DENY"
    assert headers["referrer-policy"] == "same-origin"


def test_errors_are_logged_without_the_secret_in_the_link(client, capsys, monkeypatch):
    (handler,) = [handler for handler in logging.root.handlers if handler.name == "stderr"]
    monkeypatch.setattr(handler, "stream", sys.stderr)
    client.raise_request_exception = False

    client.get("/join/mellon")
    client.get("/nowhere/mellon")

    log = capsys.readouterr().err
    assert "500 on GET /join/<token>" in log
    assert "the bridge is out" in log
    assert "mellon" not in log

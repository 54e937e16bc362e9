"""The real app behind a real server, and visitors who complain about anything amiss."""

import os
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pytest
from django.db import connections
from playwright.sync_api import Browser, BrowserContext, Page, Playwright, sync_playwright

from palantir import settings as shipped
from palantir.hosting.static_files import build_static_files
from tests.browser.serving import serving
from tests.conftest import NO_BROWSER

CHROMIUM_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
# Chromium takes this name to loopback, and does not trust it as it trusts localhost.
HOME_HOST = "table.test"
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
REPORT_VIOLATIONS = """
document.addEventListener("securitypolicyviolation", (event) => reportViolation(
  `${event.violatedDirective} blocked ${event.blockedURI} (${event.sourceFile}:${event.lineNumber})`
));
"""


def find_chromium(playwright: Playwright) -> str | None:
    if chosen := os.environ.get("PALANTIR_CHROMIUM"):
        return shutil.which(chosen)
    candidates = (*CHROMIUM_NAMES, playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, candidates)), None)


@pytest.fixture(scope="package")
def browser(django_db_setup: None) -> Iterator[Browser]:
    # Playwright keeps an event loop running in this thread. Django takes that for async code, and
    # opens a second connection there, which would keep the test database from being dropped.
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        chromium = find_chromium(playwright)
        if not chromium:
            if os.environ.get("CI", "").lower() in ("true", "1"):
                pytest.fail(f"{NO_BROWSER}, and CI must run the browser tests", pytrace=False)
            pytest.skip(NO_BROWSER)
        flags = [
            "--disable-quic",
            "--disable-gpu",
            "--js-flags=--no-turbofan --no-maglev",  # no page here lives long enough to repay them
            f"--host-resolver-rules=MAP {HOME_HOST} 127.0.0.1",
        ]
        yield playwright.chromium.launch(executable_path=chromium, args=flags)
        connections.close_all()


@pytest.fixture
def shipped_static(settings: Any, tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Have `server` send hashed, compressed static files, for a test that weighs a page."""
    settings.STATIC_ROOT = build_static_files(tmp_path_factory.getbasetemp() / "static")
    settings.STORAGES = shipped.STORAGES
    settings.WHITENOISE_USE_FINDERS = settings.WHITENOISE_AUTOREFRESH = False
    return settings.STATIC_ROOT


@pytest.fixture
def server(transactional_db: None, settings: Any, request: pytest.FixtureRequest) -> Iterator[str]:
    """The base URL of the app. pytest-django's `live_server` cannot stream."""
    if "shipped_static" in request.fixturenames:
        request.getfixturevalue("shipped_static")
    with serving() as url:
        yield url


@pytest.fixture
def complaints() -> Iterator[list[str]]:
    """What went wrong in the visitors' pages. A test that provokes one removes it."""
    found: list[str] = []
    yield found
    assert not found, "\n".join(found)


@pytest.fixture
def visitor(browser: Browser, server: str, complaints: list[str]) -> Iterator[Callable[..., Page]]:
    """Opens a page for one more person, with cookies of their own."""
    contexts: list[BrowserContext] = []

    def arrive(
        *, phone: bool = False, locale: str = "en", dark: bool = False, **options: Any
    ) -> Page:
        usual = {"base_url": server, "locale": locale, "color_scheme": "dark" if dark else "light"}
        context = browser.new_context(**usual | (PHONE if phone else LAPTOP) | options)
        context.set_default_timeout(10_000)
        contexts.append(context)
        watch(context, options.get("base_url", server), complaints)
        return context.new_page()

    yield arrive
    for context in contexts:
        context.close()


def watch(context: BrowserContext, server: str, complaints: list[str]) -> None:
    def check_request(request: Any) -> None:
        if not request.url.startswith((f"{server}/", "data:", "blob:")):
            complaints.append(f"Request to another host: {request.url}")

    def check_response(response: Any) -> None:
        if response.status >= 500:
            complaints.append(f"{response.status} on {response.request.method} {response.url}")

    context.on("request", check_request)
    context.on("response", check_response)
    context.on("weberror", lambda e: complaints.append(f"Page error: {e.error.stack or e.error}"))
    context.expose_function("reportViolation", lambda text: complaints.append(f"CSP: {text}"))
    context.add_init_script(REPORT_VIOLATIONS)

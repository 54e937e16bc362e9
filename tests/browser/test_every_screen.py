"""Every page, dialog and card of every game, in both languages and both themes.

French, the longer, is read on a phone and English on a laptop. With SCREENSHOTS set to a folder,
French is read on a laptop too, and a picture of everything is left there.
"""

import os
import re
import threading
from importlib import import_module
from itertools import chain
from pathlib import Path

import pytest
from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.template.loader import render_to_string
from django.test import RequestFactory
from django.test.signals import template_rendered
from django.utils import translation
from playwright.sync_api import expect

from palantir.play.games import KEYS
from tests.browser.hands import dialog
from tests.browser.inspector import Inspector
from tests.browser.tour import Tour

SCREENSHOTS = os.environ.get("SCREENSHOTS")
READERS = [("fr", "phone"), ("en", "laptop"), *([("fr", "laptop")] if SCREENSHOTS else [])]
TEMPLATES = {
    file.relative_to("templates").as_posix(): file.read_text()
    for file in Path("templates").rglob("*.html")
}
ERROR_PAGES = [name for name in TEMPLATES if re.match(r"errors/|\d+\.html", name)]
OPENERS = (
    """(root) => [...document.querySelectorAll(`${root} [data-open]`)].map((e) => e.dataset.open)"""
)
OPEN = """(key) => {
  const opener = Object.assign(document.createElement("button"), { hidden: true });
  opener.dataset.open = key;
  document.body.appendChild(opener).click();
}"""


@pytest.fixture
def served():
    """The templates that the browser was sent. Django's test client renders in the main thread."""
    names = set()

    def note(template, **_):
        if threading.current_thread() is not threading.main_thread():
            names.add(template.name)

    template_rendered.connect(note)
    yield names
    template_rendered.disconnect(note)


def screens_of(game):
    """Its pages, cards and dialogs. Those that every game shares count with the first."""
    return {
        name
        for name, text in TEMPLATES.items()
        if ("{% extends" in text or re.search("/(cards|dialogs)/", name))
        and next((key for key in KEYS if key in name.split("/")), KEYS[0]) == game
        and name not in ERROR_PAGES
    }


def become(page, cookies):
    page.goto("about:blank")  # or the last page would go on asking, as somebody else
    page.context.clear_cookies()
    if session := cookies.get(settings.SESSION_COOKIE_NAME):
        cookie = {"name": session.key, "value": session.value}
        page.context.add_cookies([cookie | {"domain": "127.0.0.1", "path": "/"}])


def visit(stops, inspector):
    page, opened, cookies = inspector.page, set(), None
    for stop in stops:
        if stop.cookies is not cookies:
            become(page, cookies := stop.cookies)
        assert page.goto(stop.url).ok, stop.name
        if stop.typed:
            page.locator("main textarea").fill(stop.typed)
            with page.expect_navigation():
                page.locator("main .filled").click()
        inspector.inspect(stop.name)
        for name in open_dialogs(page, "#screen", opened):
            inspector.inspect(f"dialog-{name}")


def open_dialogs(page, within, opened):
    """Opens each kind of dialog that is not among the `opened`, and yields while it is up."""
    for key in page.evaluate(OPENERS, within):
        if (name := key.split(":")[0]) in opened:
            continue
        opened.add(name)
        page.evaluate(OPEN, key)
        expect(dialog(page).locator(f'[data-dialog="{key}"]'), key).to_be_visible()
        yield name
        yield from open_dialogs(page, "dialog", opened)
        page.keyboard.press("Escape")


@pytest.mark.parametrize(("language", "device"), READERS)
@pytest.mark.parametrize("game", KEYS)
def test_every_screen_is_accessible_fits_and_keeps_to_one_language(
    game, language, device, visitor, complaints, dice, served
):
    page = visitor(locale=language, phone=device == "phone", reduced_motion="reduce")
    album = SCREENSHOTS and Path(SCREENSHOTS, game, f"{language}-{device}")
    evening = import_module(f"tests.browser.moments.{game}").moments(dice)

    visit(chain(Tour(game).stops(), evening), Inspector(page, language, complaints, album))

    assert screens_of(game) - served == set()
    assert not complaints, "\n".join(complaints)


@pytest.mark.parametrize(("language", "device"), READERS)
def test_every_error_page_is_accessible_and_offers_a_way_on(language, device, visitor, complaints):
    """`tests/play/test_error_pages.py` shows what leads to them."""
    page = visitor(locale=language, phone=device == "phone")
    album = SCREENSHOTS and Path(SCREENSHOTS, "errors", f"{language}-{device}")
    inspector, request = Inspector(page, language, complaints, album), RequestFactory().get("/")
    request.user = AnonymousUser()

    @translation.override(language)
    def answer(route):
        html = render_to_string(name, {"minutes": 2}, request)
        route.fulfill(body=html, content_type="text/html")

    page.route("/error", answer)
    for name in ERROR_PAGES:
        page.goto("/error")
        inspector.inspect(Path(name).stem)
        expect(page.locator("main a").first, name).to_be_visible()


def test_the_inspector_finds_each_kind_of_fault(visitor):
    page, faults = visitor(locale="fr", phone=True), []
    inspector = Inspector(page, "fr", faults)
    page.goto("/")
    inspector.inspect("sound")
    assert not faults

    page.evaluate("""() => {
      const main = document.querySelector("main");
      main.prepend(document.createElement("button"), "Try again");
      main.querySelector("h1").style.color = "#222";
      main.querySelector("ul").style.minWidth = "500px";
      console.error("broken");
    }""")
    inspector.inspect("spoilt")

    kinds = ["console", "button-name", "wrong language", "sideways", "dark: color-contrast"]
    assert [kind for kind in kinds if kind in "\n".join(faults)] == kinds
    assert "light: color-contrast" not in "\n".join(faults)

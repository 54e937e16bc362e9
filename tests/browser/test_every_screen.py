"""Every page, dialog and card of every game, in both languages and both themes.

French, the longer, is read on a phone and English on a laptop. With SCREENSHOTS set to a folder,
French is read on a laptop too, and a picture of everything is left there.
"""

import os
import threading
from importlib import import_module
from itertools import chain
from pathlib import Path

import pytest
from django.conf import settings
from django.test.signals import template_rendered
from playwright.sync_api import expect

from palantir.play.games import KEYS
from tests.browser.hands import dialog
from tests.browser.inspector import Inspector
from tests.browser.tour import Tour

SCREENSHOTS = os.environ.get("SCREENSHOTS")
READERS = [("fr", "phone"), ("en", "laptop"), *([("fr", "laptop")] if SCREENSHOTS else [])]
DEAD_ENDS = {
    "nowhere": "/nowhere",
    "invitation": "/join/dead",
    "recovery": "/recover/dead",
    "request": "/c/dead/waiting",
}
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


def cards_and_dialogs(game):
    found = chain(*(Path("templates", game, kind).glob("*.html") for kind in ("cards", "dialogs")))
    return {file.relative_to("templates").as_posix() for file in found}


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

    assert cards_and_dialogs(game) - served == set()
    assert not complaints, "\n".join(complaints)


@pytest.mark.parametrize(("language", "device"), READERS)
def test_every_dead_end_is_accessible_and_offers_a_way_on(language, device, visitor):
    page, faults = visitor(locale=language, phone=device == "phone"), []
    album = SCREENSHOTS and Path(SCREENSHOTS, "dead-ends", f"{language}-{device}")
    inspector = Inspector(page, language, faults, album)

    for name, url in DEAD_ENDS.items():
        assert page.goto(url).status == 404
        inspector.inspect(name)
        expect(page.locator("main a").first).to_be_visible()

    assert [fault for fault in faults if "status of 404" not in fault] == []
    assert len(faults) == len(DEAD_ENDS)  # Chromium logs the status of each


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

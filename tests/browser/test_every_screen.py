"""Every page and dialog of every game: in French, dark, on a phone, and in English on a laptop.

With SCREENSHOTS set to a folder, it also leaves a picture of each there.
"""

import os
from functools import cache
from itertools import groupby
from pathlib import Path

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from django.conf import settings
from playwright.sync_api import expect

from palantir.play.games import KEYS
from tests.browser.hands import dialog
from tests.browser.tour import Tour
from tests.translations import read_catalogue

LOOKS = {"fr": {"phone": True, "dark": True}, "en": {}}
# The markup is the same in both, so the second gets the rules that a theme or a width bears on.
AXE_RULES = {
    "fr": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    "en": ["color-contrast", "link-in-text-block", "target-size", "scrollable-region-focusable"],
}
INSPECT = """async (runOnly) => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const words = [], walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode())
    if (!walker.currentNode.parentElement.closest("noscript, [lang]:not(html)"))
      words.push(walker.currentNode.data.trim());
  for (const each of root.querySelectorAll("[aria-label], [placeholder]"))
    words.push(each.ariaLabel ?? each.placeholder);
  const scroller = root === document.body ? document.documentElement : root;
  const overflow = scroller.scrollWidth - Math.min(scroller.clientWidth, screen.width);

  // What a sticky bar covers is one scroll away.
  for (const each of root.querySelectorAll("*"))
    if (getComputedStyle(each).position === "sticky") each.style.position = "static";
  // Long lists repeat one row, and axe spends its time on each.
  const exclude = ["main :nth-child(n+13)", "dialog :nth-child(n+13)"];
  const { violations } = await axe.run(
    { include: [root === document.body ? "html" : "dialog[open]"], exclude },
    { runOnly, resultTypes: ["violations"], preload: false },
  );
  const broken = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
  return { words, overflow, broken };
}"""
OPENERS = (
    """(root) => [...document.querySelectorAll(`${root} [data-open]`)].map((e) => e.dataset.open)"""
)
OPEN = """(key) => {
  const opener = Object.assign(document.createElement("button"), { hidden: true });
  opener.dataset.open = key;
  document.body.appendChild(opener).click();
}"""


@cache
def foreign_to(language):
    """The catalogue's texts that belong to the other language alone."""
    singular = [each for each in read_catalogue(Path()) if each.id and not each.pluralizable]
    english, french = {each.id for each in singular}, {each.string for each in singular}
    foreign = english - french if language == "fr" else french - english
    return foreign - {"Arc", "Bandit", "Alarm"}  # two words of both languages, and one typed


class Inspector:
    def __init__(self, page, game, language, faults):
        self.page, self.game, self.language, self.faults = page, game, language, faults
        self.opened = set()
        page.add_init_script(AXE_SCRIPT)
        page.on("console", self.hear)

    def hear(self, message):
        if message.type == "error":
            self.faults.append(f"{self.page.url}: console: {message.text}")

    def become(self, cookies):
        self.page.goto("about:blank")
        self.page.context.clear_cookies()
        if session := cookies.get(settings.SESSION_COOKIE_NAME):
            cookie = {"name": session.key, "value": session.value}
            self.page.context.add_cookies([cookie | {"domain": "127.0.0.1", "path": "/"}])

    def visit(self, stop):
        assert self.page.goto(stop.url).ok, stop
        self.inspect(f"{stop.name}-{stop.role}")
        self.open_dialogs("#screen")

    def open_dialogs(self, within):
        for key in self.page.evaluate(OPENERS, within):
            if (name := key.split(":")[0]) in self.opened:
                continue
            self.opened.add(name)
            self.page.evaluate(OPEN, key)
            expect(dialog(self.page).locator(f'[data-dialog="{key}"]'), key).to_be_visible()
            self.inspect(f"dialog-{name}")
            self.open_dialogs("dialog")
            self.page.keyboard.press("Escape")

    def inspect(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            picture = Path(folder, self.game, self.language, f"{name}.png")
            self.page.screenshot(path=picture, full_page=not name.startswith("dialog"))
        seen = self.page.evaluate(INSPECT, AXE_RULES[self.language])
        foreign = foreign_to(self.language).intersection(seen["words"])
        self.faults += [f"{name}: {fault}" for fault in seen["broken"]]
        self.faults += [f"{name}: in the wrong language: {text}" for text in foreign]
        if seen["overflow"] > 0:
            self.faults.append(f"{name}: scrolls sideways by {seen['overflow']} px")


@pytest.mark.parametrize("game", KEYS)
def test_every_screen_is_accessible_fits_and_keeps_to_one_language(game, visitor, complaints):
    tour = Tour(game)
    every_stop = tour.stops()
    for language, look in LOOKS.items():
        page = visitor(locale=language, reduced_motion="reduce", **look)
        inspector = Inspector(page, game, language, complaints)
        for role, stops in groupby(every_stop, lambda stop: stop.role):
            inspector.become(tour.cookies[role])
            for stop in stops:
                inspector.visit(stop)
        assert "tray" in inspector.opened
        page.close()

    assert not complaints, "\n".join(complaints)

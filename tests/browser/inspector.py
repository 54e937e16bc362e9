"""Someone who looks over each screen, in both themes, and notes what is wrong with it."""

from functools import cache
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT
from axe_playwright_python.sync_playwright import Axe

from tests.translations import read_catalogue

SCRIPT = AXE_SCRIPT + Path(__file__).with_name("inspect.js").read_text()


def assert_usable(page):
    """For a state that only playing leads to. It is held to axe's advice too, beyond WCAG."""
    width = page.evaluate("document.documentElement.scrollWidth")
    assert width <= page.viewport_size["width"], page.url
    report = Axe().run(page)
    assert not report.violations_count, f"{page.url}\n{report.generate_report()}"


@cache
def foreign_to(language):
    """The catalogue's texts that belong to the other language alone."""
    singular = [each for each in read_catalogue(Path()) if each.id and not each.pluralizable]
    english, french = {each.id for each in singular}, {each.string for each in singular}
    foreign = english - french if language == "fr" else french - english
    return foreign - {"Arc", "Bandit"}  # words of both languages


class Inspector:
    def __init__(self, page, language, faults, album=None):
        """With an `album`, it leaves a picture of each screen in that folder."""
        self.page, self.language, self.faults, self.album = page, language, faults, album
        self.legible, self.themes = set(), ["light", "dark"]
        page.add_init_script(SCRIPT)
        page.on("console", self._hear)

    def _hear(self, message):
        if message.type == "error":
            self.faults.append(f"{self.page.url}: console: {message.text}")

    def inspect(self, name):
        words, overflow, found = self.page.evaluate(
            "async () => [inspect.words(), inspect.overflow(), await inspect.markup()]"
        )
        found += [f"in the wrong language: {w}" for w in foreign_to(self.language) & set(words)]
        if overflow > 0:
            found.append(f"scrolls sideways by {overflow} px")
        for theme in self.themes:
            found += [f"{theme}: {fault}" for fault in self._in_theme(theme, name)]
        self.themes.reverse()  # the next page is drawn in this theme first, which saves a repaint
        self.faults += [f"{name} ({self.language}): {fault}" for fault in found]

    def _in_theme(self, theme, name):
        self.page.emulate_media(color_scheme=theme)
        if self.album:
            whole = not name.startswith("dialog")
            self.page.screenshot(path=self.album / theme / f"{name}.png", full_page=whole)
        seen = self.page.evaluate("(passed) => inspect.contrast(passed)", list(self.legible))
        self.legible.update(seen["passed"])
        return seen["broken"]

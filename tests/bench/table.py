"""A GM and four players, who sit down and fight over HTTP by pressing what their screens offer."""

import asyncio
import re
from html import unescape
from urllib.parse import parse_qsl

from tests.bench.screen import Screen
from tests.bench.wire import Browser

# What a table reaches for first, among the buttons of the panels that say what happens now.
HABITS = [
    *("accept_roll", "give_point", "lose_item", "lose_point", "defend", "decide_morale"),
    *("close_fight", "end_fight", "attack", "creature_attack", "hand_over"),
]
NOW = ("phase", "now", "result")
TAP = re.compile(r'data-tap="(do=(\w+)[^"]*)"')
# For a form: the first of its buttons, and the boxes that it has ticked.
CHOICE = re.compile(r'<button name="(\w+)" value="(\w+)"')
TICKED = re.compile(r'name="(\w+)" value="(\w+)" checked')
START = re.compile(r'action="(/c/[^"]+/start)"')
ENTRY = re.compile(r'id="(entry-\w+)"')


async def open_demo(port):
    """The GM's screen."""
    browser = Browser(port)
    screen = Screen(browser, (await browser.ask("/demo", {})).headers["location"])
    await screen.load()
    return screen


class Table:
    def __init__(self, gm, players, heroes):
        self.gm, self.players, self.heroes = gm, players, heroes
        self.screens = [*players, gm]

    @classmethod
    async def gather(cls, port):
        """Two players keep their sheet open, and the others watch the fight."""
        gm = await open_demo(port)
        home = gm.path.removesuffix("fight")
        party, seats = [(await gm.browser.ask(home + page)).text for page in ("", "seats")]
        heroes = list(dict.fromkeys(re.findall(r'id="member-(\w+)"', party)))
        players = []
        for number, hero in enumerate(heroes):
            browser = Browser(port)
            await browser.ask(re.search(r"/join/[\w-]+", seats)[0], {"name": f"Player {number}"})
            players.append(Screen(browser, f"{home}heroes/{hero}/" if number % 2 else gm.path))
            assert (await players[-1].tap(do="claim", hero=hero)).status == 200
        assert len(players) == 4
        return cls(gm, players, heroes)

    async def wake(self):
        await asyncio.gather(*(screen.wake() for screen in self.screens))

    async def close(self):
        await asyncio.gather(*(screen.close() for screen in self.screens))

    async def act(self, screens=None):
        """Press the next button. Gives the screen that did, the command and the answer."""
        for habit in HABITS:
            for screen in screens or self.screens:
                if fields := _offered(screen, habit):
                    return screen, habit, await screen.tap(**fields)
        if start := START.search(self.gm.panels["phase"]):
            return self.gm, "start", await self.gm.submit(start[1])
        # After a turn that leaves nothing to press on a card, the tracker hands over.
        fields = _offered(self.gm, "hand_over", ["tracker"]) or {"do": "end_fight"}
        return self.gm, fields["do"], await self.gm.tap(**fields)


def latest_entry(screen):
    return ENTRY.search(screen.panels["journal"])[1]


def _offered(screen, command, panels=NOW):
    for html in (screen.panels.get(name, "") for name in panels):
        for tap in TAP.finditer(html):
            if tap[2] == command:
                fields = dict(parse_qsl(unescape(tap[1])))
                if html.startswith("<form", html.rfind("<", 0, tap.start())):
                    form = html[tap.end() : html.index("</form>", tap.end())]
                    fields |= dict(CHOICE.findall(form)[:1] + TICKED.findall(form))
                return fields
    return None

"""Every page of a game, found in the URL table, and who goes there."""

import re
from dataclasses import dataclass
from http.cookies import SimpleCookie
from urllib.parse import urljoin

from django.test import Client

from palantir.play.games import KEYS
from tests.access.walking import Place, routes

# These look different to a player, so both the GM and a player visit them.
BY_ROLE = {"campaign", "fight", "sheet", "session_zero"}
# These are for someone who has no seat yet.
ARRIVING = {"landing", "join", "recover", "sign_in", "table_screen", "shared_hero"}


@dataclass(frozen=True)
class Stop:
    name: str
    cookies: SimpleCookie
    url: str


class Tour(Place):
    def stops(self):
        """The pages that belong to no campaign are visited with the first game."""
        game = self.campaign.game
        return [stop for route in routes() if route.game in ("", game) for stop in self._at(route)]

    def _at(self, route):
        if route.name == "hero_step":
            yield from self._steps(route) if route.parameters[0] == "campaign_id" else ()
            return
        url, game = self.url(route), self.campaign.game
        for role in ["anonymous"] if route.name in ARRIVING else ["gm", "owner"]:
            page = self._as(role).get(url)
            if page.status_code != 200 or "base.html" not in _templates(page):
                continue
            if game == KEYS[0] or route.parameters:
                yield Stop(f"{route.name}-{role}", self.cookies[role], url)
            if route.name not in BY_ROLE:
                return

    def _steps(self, route):
        player = self._as("owner")
        start = player.get(self.party.url("new_hero")).text
        first = re.search(rf'"({self.url(route, name="_")[:-1]}\w+)', start)[1]
        player.post(first, {"do": "rest"})
        for step in dict.fromkeys(re.findall(r'value="go (\w+)"', player.get(first).text)):
            yield Stop(f"hero_step-{step}", player.cookies, urljoin(first, f"{step}?rolled=1"))

    def _as(self, role):
        client = Client()
        client.cookies = self.cookies[role]
        return client


def _templates(response):
    return " ".join(template.name or "" for template in response.templates)


def moment(table, name, seat, *route):
    """A screen of an evening that is being played, as it stands."""
    return Stop(f"moment-{name}", table.browser(seat).cookies, table.url(*route))

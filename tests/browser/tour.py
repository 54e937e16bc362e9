"""Every page of a game, found in the URL table, and who goes there."""

import re
from dataclasses import dataclass
from http.cookies import SimpleCookie
from urllib.parse import urljoin

from django.test import Client
from django.urls import resolve, reverse

from palantir.campaigns.ids import new_id
from palantir.campaigns.models import SeatRequest
from palantir.play.games import KEYS
from tests.access.walking import Place, routes
from tests.campaigns.cast import browser_of, member

# These look different to a player, so both the GM and a player visit them.
BY_ROLE = {"campaign", "fight", "sheet", "session_zero"}
# These are for someone who has no seat yet.
ARRIVING = {"landing", "join", "recover", "sign_in", "table_screen", "shared_hero"}


@dataclass(frozen=True)
class Stop:
    name: str
    cookies: SimpleCookie
    url: str
    typed: str = ""  # in the page's text area, and sent: the answer is the page to look at


class Tour(Place):
    def stops(self):
        """The pages that belong to no campaign are visited with the first game."""
        game = self.campaign.game
        found = [stop for route in routes() if route.game in ("", game) for stop in self._at(route)]
        found.sort(key=lambda stop: stop.name.rpartition("-")[2])  # each person's pages together
        return [*found, *self._alone(), *(self._detours() if game == KEYS[0] else ())]

    def _alone(self):
        """A hero made outside any campaign has a sheet of another shape."""
        player = self._as("owner")
        made = player.post(
            reverse("roll_hero"), {"key": new_id()}, query_params={"game": self.campaign.game}
        )
        yield Stop("sheet-alone", player.cookies, made.url)
        ids = resolve(made.url).kwargs
        yield Stop("join_table", player.cookies, reverse("join_table", kwargs=ids))

    def _detours(self):
        """Where a route shows another page to another person, or after a form."""
        gm, url = self.cookies["gm"], self.party.url
        asker = SeatRequest.objects.get(seat=self.party.bruno).user
        yield Stop("home", gm, reverse("landing"))
        yield Stop("account-member", browser_of(member()).cookies, reverse("account"))
        yield Stop("await_seat", browser_of(asker).cookies, url("await_seat"))
        yield Stop("preview", gm, url("import_tables"), typed="1-3. Crows\n4. Fog")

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
            yield Stop(
                f"hero_step-{step}-owner", player.cookies, urljoin(first, f"{step}?rolled=1")
            )

    def _as(self, role):
        client = Client()
        client.cookies = self.cookies[role]
        return client


def _templates(response):
    return " ".join(template.name or "" for template in response.templates)


def moment(table, name, seat, *route):
    """A screen of an evening that is being played, as it stands."""
    return Stop(f"moment-{name}", table.browser(seat).cookies, table.url(*route))

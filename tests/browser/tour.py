"""Finding every page of a game by following links, as each kind of visitor."""

from dataclasses import dataclass
from html.parser import HTMLParser
from urllib.parse import urldefrag, urljoin, urlsplit

from django.test import Client
from django.urls import get_resolver, resolve, reverse

from characters.keeping import links as hero_links
from palantir.campaigns import links, seating
from palantir.campaigns.ids import new_id
from palantir.campaigns.memory.models import Note
from palantir.campaigns.models import Seat
from tests.campaigns.cast import browser_of, fresh, guest, member

# These look different to a player, so both the GM and a player visit them.
BY_ROLE = {"campaign", "fight", "sheet", "notes", "session_zero", "my_seat", "landing"}


@dataclass(frozen=True)
class Stop:
    route: str
    seat: Seat | None
    url: str


class Links(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        if tag == "a":
            self.found.append(dict(attrs)["href"])


def routes(patterns=None, namespace=""):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        if hasattr(each, "url_patterns"):
            yield from routes(
                each.url_patterns, f"{each.namespace}:" if each.namespace else namespace
            )
        else:
            yield namespace + each.name, each


class Tour:
    """A game's sample campaign, with a player and one of each thing that has a page."""

    def __init__(self, game, language):
        user = member("Gwen")
        browser_of(user).post(
            reverse("demo"), {"game": game}, headers={"Accept-Language": language}
        )
        self.gm = Seat.objects.get(user=user)
        self.player = seating.join(invited_to=self.gm.campaign, user=guest(), name="Alice")
        self.hero = self.gm.campaign.characters.first()
        self.gm.campaign.characters.filter(id=self.hero.id).update(seat=self.player)
        links.set_table_link(by=self.gm, active=True)
        hero_links.share(by=self.player, hero_id=self.hero.id)
        self.campaign = fresh(self.gm.campaign)
        Note.objects.create(campaign=self.campaign, title="Vell", text="# Orm", private=False)

    def url(self, route, *rest):
        return reverse(route, args=[self.campaign.id, *rest])

    def start_the_fight(self):
        start = self.url("start_encounter", self.campaign.encounters.first().id)
        assert browser_of(self.gm.user).post(start, {"key": new_id()}).status_code == 302

    @property
    def table_screen(self):
        return reverse("table_screen", args=[self.campaign.table_token])

    def stops(self):
        """One address for each page. Any link that leads to an error fails here."""
        outside = [
            reverse("landing"),
            reverse("join", args=[self.campaign.invitation_token]),
            reverse("recover", args=[links.renew_recovery(seat=self.gm)]),
            reverse("shared_hero", args=[hero_links.token_of(self.hero)]),
            self.table_screen,
        ]
        found = {}
        self._follow(self.gm, [self.url("campaign")], found)
        self._follow(self.player, [self.url("campaign")], found)
        self._follow(None, outside, found)
        return [stop for stop in found.values() if stop]

    def _follow(self, seat, waiting, found):
        client = browser_of(seat.user) if seat else Client()
        for url in waiting:
            match = resolve(urlsplit(url).path)
            named = {k: v for k, v in match.kwargs.items() if not k.endswith(("id", "token"))}
            key = (match.view_name, str(named), seat if match.view_name in BY_ROLE else None)
            if key in found:
                continue
            found[key] = None
            response = client.get(url)
            assert response.status_code < 400, url
            if response.status_code == 302:
                waiting.append(response.url)
            elif response["Content-Type"].startswith("text/html"):
                found[key] = Stop(match.view_name, seat, url)
                onward = (urljoin(url, href) for href in Links(response.text).found)
                waiting += [urldefrag(each).url for each in onward if each.startswith("/")]

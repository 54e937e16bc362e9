"""The URL table, a campaign to try it on, and requests that leave no trace."""

import re
from copy import deepcopy
from dataclasses import dataclass

from django.db import connection, transaction
from django.test import Client
from django.urls import get_resolver, reverse

from characters.games import HEROES
from characters.models.keeping import DeletedHero
from palantir.campaigns import asking, seating
from palantir.campaigns.ids import new_id
from palantir.campaigns.links import renew_recovery
from palantir.campaigns.memory.models import AvoidedTheme, Note
from palantir.campaigns.models import SeatRequest
from palantir.rules.palantir.house import Chapter
from tests.access.rules import INSIDE, OUTSIDE
from tests.campaigns.cast import browser_of, gather, guest
from tests.keeping.cast import exported, furnished

A_WRITE = re.compile(r'(INSERT INTO|UPDATE|DELETE FROM) "(?!django_session)')
GM_SECRETS = ("Sentries", "patrols", "At dusk", "Omens", "The spy", "The traitor")


@dataclass(frozen=True)
class Route:
    name: str
    parameters: tuple[str, ...]
    view: object

    @property
    def who(self):
        return (INSIDE if "campaign_id" in self.parameters else OUTSIDE).get(self.name)

    @property
    def game(self):
        return self.name.rpartition(":")[0]


def routes(patterns=None, parameters=(), namespace=""):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        found = (*parameters, *pattern.pattern.converters)
        if hasattr(pattern, "url_patterns"):
            inner = f"{pattern.namespace}:" if pattern.namespace else namespace
            yield from routes(pattern.url_patterns, found, inner)
        else:
            yield Route(f"{namespace}{pattern.name}", found, pattern.callback)


@dataclass(frozen=True)
class Answer:
    status: int
    text: str
    headers: dict
    wrote: bool
    harmed: bool  # the campaign that was being watched


def _cookies(user):
    browser = browser_of(user)
    browser.get(reverse("sign_out"))  # renews the session, which is then left alone for a day
    return browser.cookies


class Place:
    """A furnished campaign, with a browser for each kind of person."""

    def __init__(self, game):
        self.party = party = furnished(game)
        carla = seating.join(invited_to=party.campaign, user=guest(), name="Carla")
        asking.ask(invited_to=party.campaign, user=guest(), seat_id=party.bruno.id)
        Note.objects.create(campaign=party.campaign, title="The traitor", private=True)
        self.recovery = renew_recovery(seat=party.gwen)
        people = {
            "stranger": gather().gwen,  # a GM, but elsewhere
            "removed player": carla,
            "other player": party.bruno,
            "owner": party.alice,
            "gm": party.gwen,
        }
        self.cookies = {role: _cookies(seat.user) for role, seat in people.items()}
        self.cookies["anonymous"] = Client().cookies
        seating.remove_seat(by=party.gwen, seat_id=carla.id)
        self.client, self.campaign = Client(), party.campaign
        self.ids = self._ids()

    def remember(self):
        """From now on, `ask` can tell whether this campaign has changed."""
        self.as_it_was = exported(self.party.gwen)

    def _ids(self):
        party, campaign = self.party, self.campaign
        return {
            "campaign_id": campaign.id,
            "seat_id": party.alice.id,
            "to": party.alice.id,
            "request_id": SeatRequest.objects.get(seat=party.bruno).id,
            "hero_id": party.hero.id,
            "bond_id": party.hero.loose_bonds.get().id,
            "deleted_id": DeletedHero.objects.get(campaign=campaign).id,
            "note_id": party.note.id,
            "theme_id": AvoidedTheme.objects.get(campaign=campaign).id,
            "creature_id": party.creature.id,
            "encounter_id": party.encounter.id,
            "table_id": party.table.id,
        }

    def url(self, route, **instead):
        party, name = self.party, route.name
        tokens = {
            "recover": self.recovery,
            "table": self.campaign.table_token,
            "shared": party.hero.link.token,
        }
        values = self.ids | {
            "token": tokens.get(name.partition("_")[0], self.campaign.invitation_token),
            "version": party.note.picture_version
            if "note_id" in route.parameters
            else party.hero.portrait.version,
            "name": "people" if self.campaign.game == next(iter(HEROES)) else "name",
            "prefix": "abilities-0",
            "chapter": next(iter(Chapter)),
            "key": "unwritten",
        }
        return reverse(name, kwargs={key: (values | instead)[key] for key in route.parameters})

    def ask(self, role, method, url, fields=(), *, watching=None):
        self.client.cookies = deepcopy(self.cookies[role])
        sent = {"key": new_id(), **dict(fields)} if method == "post" else dict(fields)
        statements = []

        def note(execute, sql, *rest):
            statements.append(sql)
            return execute(sql, *rest)

        with transaction.atomic():
            with connection.execute_wrapper(note):
                response = getattr(self.client, method)(url, sent)
                text = b"".join(response).decode(errors="replace")
            wrote = any(map(A_WRITE.match, statements))
            harmed = bool(
                watching and wrote and exported(watching.party.gwen) != watching.as_it_was
            )
            transaction.set_rollback(True)
        return Answer(response.status_code, text, dict(response.headers), wrote, harmed)

    def secrets_from(self, role, route):
        """What this person must never be sent. A link's own page may repeat its token."""
        if role == "gm":
            return ()
        links = (self.campaign.invitation_token, self.campaign.table_token, self.recovery)
        private = () if role == "owner" else ("Alice’s secret", self.party.hero.link.token)
        return [s for s in (*GM_SECRETS, *links, *private) if s not in self.url(route)]

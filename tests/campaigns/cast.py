"""The people whom the tests of accounts, seats and streams share."""

from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.auth.hashers import make_password
from django.test import Client
from django.urls import reverse

from palantir.accounts.models import User
from palantir.campaigns import seating
from palantir.campaigns.models import Campaign, Seat

PASSWORD = "three rings for elves"


def guest() -> User:
    return User.objects.create(password=make_password(None))


def member(username: str = "Éowyn") -> User:
    return User.objects.create(username=username, password=make_password(PASSWORD))


def browser_of(user: User) -> Client:
    client = Client()
    client.force_login(user)
    return client


def user_in(client: Client) -> Any:
    return get_user(client)  # It reads only `.session`, which a test client has too.


def fresh(row: Any) -> Any:
    return type(row).objects.get(pk=row.pk)


@dataclass
class Party:
    """Gwen runs a campaign for Alice and Bruno. All three are guests."""

    gwen: Seat
    alice: Seat
    bruno: Seat

    @property
    def campaign(self) -> Campaign:
        return fresh(self.gwen.campaign)

    @property
    def invitation(self) -> str:
        return reverse("join", args=[self.campaign.invitation_token])

    def url(self, route: str, *rest: str) -> str:
        return reverse(route, args=[self.gwen.campaign_id, *rest])

    def post(self, seat: Seat, route: str, *rest: str, **fields: str) -> Any:
        return browser_of(seat.user).post(self.url(route, *rest), fields)

    def names(self) -> list[str]:
        return [seat.name for seat in self.campaign.seats.all()]


def gather(name: str = "The Ford", game: str = "palantir") -> Party:
    gwen = seating.open_campaign(user=guest(), name=name, gm_name="Gwen", game=game)
    alice, bruno = (
        seating.join(invited_to=gwen.campaign, user=guest(), name=player)
        for player in ("Alice", "Bruno")
    )
    return Party(gwen, alice, bruno)


def session_of(user):
    return browser_of(user).cookies[settings.SESSION_COOKIE_NAME].value

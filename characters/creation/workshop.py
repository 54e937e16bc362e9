"""Where a hero is being made, at a campaign's table or alone, and the draft that waits there."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any, Self

from django.db import transaction
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from characters.creation import services
from characters.games import HEROES, Making, Story
from characters.models import Character, HeroDraft
from palantir.accounts.guests import ensure_user
from palantir.campaigns import taps
from palantir.campaigns.access import seat_at
from palantir.campaigns.columns import Shape
from palantir.campaigns.models import Campaign, Entry, Seat


def game_asked(request: HttpRequest) -> str:
    """Away from any campaign, the address names the game, unless it is the default."""
    game = request.GET.get("game") or next(iter(HEROES))
    if game not in HEROES:
        raise Http404
    return game


@cache
def _draft_shape(game: str) -> Shape[Any]:
    return Shape(HEROES[game].making.draft)


@dataclass(frozen=True)
class Workshop:
    request: HttpRequest
    game: str
    seat: Seat | None  # None for a hero made alone

    @classmethod
    def at(cls, request: HttpRequest, campaign_id: str | None) -> Self:
        """A hero made alone has their campaign to themselves, so their successor gets another."""
        if campaign_id is None:
            return cls(request, game_asked(request), None)
        seat = seat_at(request, campaign_id)
        return cls(request, seat.campaign.game, None if seat.campaign.is_solo else seat)

    @property
    def making(self) -> Making[Any]:
        return HEROES[self.game].making

    @property
    def campaign(self) -> Campaign | None:
        return self.seat.campaign if self.seat else None

    @property
    def levels(self) -> dict[str, int]:
        return {str(level): level for level in range(1, self.making.top_level + 1)}

    @property
    def level(self) -> int | None:
        """That of the hero whom this one replaces, if the address gives it."""
        return self.levels.get(self.request.GET.get("level", ""))

    @property
    def companions(self) -> list[Character]:
        if self.seat is None:
            return []
        return list(self.seat.campaign.characters.filter(status__in=("active", "away")))

    def url(self, route: str, *rest: str, **asked: int | None) -> str:
        query: dict[str, Any] = {name: value for name, value in asked.items() if value}
        if self.seat:
            return reverse(route, args=[self.seat.campaign_id, *rest], query=query)
        if self.game != next(iter(HEROES)):
            query["game"] = self.game
        return reverse(route, args=rest, query=query)

    def show(self, template: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
        """The template extends `frame`, and its way back is `start`."""
        frame = "play/frame.html" if self.seat else "characters/creation/alone.html"
        shared = {"frame": frame, "seat": self.seat, "tab": "", "start": self.url("new_hero")}
        return render(self.request, template, shared | context, status=status)

    # The draft

    def _stored(self) -> HeroDraft:
        owner = Q(seat=self.seat) if self.seat else Q(user_id=self.request.user.pk or 0)
        return HeroDraft.objects.filter(owner, game=self.game).first() or HeroDraft()

    @property
    def draft(self) -> Any:
        return _draft_shape(self.game).read(self._stored().choices)

    @property
    def paper(self) -> dict[str, list[str]]:
        return dict(self._stored().paper)

    @contextmanager
    def _changing(self) -> Iterator[HeroDraft]:
        owner: dict[str, Any] = (
            {"seat": self.seat} if self.seat else {"user": ensure_user(self.request)}
        )
        with transaction.atomic():
            stored, _ = HeroDraft.objects.select_for_update().get_or_create(game=self.game, **owner)
            yield stored
            stored.save()

    def revise(self, change: Callable[[Any], Any]) -> Any:
        with self._changing() as stored:
            draft = change(_draft_shape(self.game).read(stored.choices))
            stored.choices = _draft_shape(self.game).columns(draft)
        return draft

    def discard(self) -> None:
        self.revise(lambda _: self.making.draft())

    def keep_paper(self, typed: dict[str, list[str]]) -> None:
        with self._changing() as stored:
            stored.paper = typed

    # The hero

    def already_made(self) -> Character | None:
        """The hero whom this very form made, when it is sent a second time."""
        key = self.request.POST.get("key", "")
        if not taps.KEY.fullmatch(key):
            return None
        entries = Entry.objects.filter(seat__user_id=self.request.user.pk or 0, key=key)
        return services.welcomed_by(entries).first()

    def admit(
        self, hero: Any, story: Story | None = None, bonds: Mapping[str, str] | None = None
    ) -> Character:
        """What a GM makes at the table is for anyone to take."""
        key, user = taps.key_in(self.request.POST), ensure_user(self.request)
        with transaction.atomic():
            seat = self.seat or services.seat_alone(
                user=user, game=self.game, name=hero.name, key=key
            )
            claimed = seat.campaign.is_solo or not seat.is_gm
            return services.add_hero(
                seat=seat, key=key, hero=hero, story=story, bonds=bonds, claimed=claimed
            )

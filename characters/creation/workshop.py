"""Where a hero is being made, at a campaign's table or alone, and the draft that waits there."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from django.db import transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from characters.creation import services
from characters.models import Character, PalantirDraft
from palantir.accounts.guests import ensure_user
from palantir.campaigns import seating, taps
from palantir.campaigns.access import seat_at
from palantir.campaigns.columns import Shape
from palantir.campaigns.models import Campaign, Entry, Seat
from palantir.rules.palantir.creation import Draft, Roller, Story
from palantir.rules.palantir.hero import Hero

DRAFT = Shape(Draft)


@dataclass(frozen=True)
class Workshop:
    request: HttpRequest
    seat: Seat | None  # None for a hero made alone

    @classmethod
    def at(cls, request: HttpRequest, campaign_id: str | None) -> Self:
        """A hero made alone has their campaign to themselves, so their successor gets another."""
        seat = seat_at(request, campaign_id) if campaign_id else None
        return cls(request, None if seat is None or seat.campaign.is_solo else seat)

    @cached_property
    def roller(self) -> Roller:
        return services.roller_for(self.seat.campaign if self.seat else None)

    @property
    def shows_chances(self) -> bool:
        return not (self.seat and services.OPTIONS.read(self.seat.campaign.options).hide_chances)

    @property
    def companions(self) -> list[Character]:
        if self.seat is None:
            return []
        return list(self.seat.campaign.characters.filter(status__in=("active", "away")))

    def url(self, route: str, *rest: str) -> str:
        return reverse(route, args=[self.seat.campaign_id, *rest] if self.seat else rest)

    def show(self, page: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
        frame = "play/frame.html" if self.seat else "characters/creation/alone.html"
        shared = {"frame": frame, "seat": self.seat, "tab": "", "start": self.url("new_hero")}
        template = f"characters/creation/{page}.html"
        return render(self.request, template, shared | context, status=status)

    # The draft

    def _stored(self) -> PalantirDraft:
        owner = Q(seat=self.seat) if self.seat else Q(user_id=self.request.user.pk or 0)
        return PalantirDraft.objects.filter(owner).first() or PalantirDraft()

    @property
    def draft(self) -> Draft:
        return DRAFT.read(self._stored().choices)

    @property
    def paper(self) -> dict[str, list[str]]:
        return dict(self._stored().paper)

    @contextmanager
    def _changing(self) -> Iterator[PalantirDraft]:
        owner: dict[str, Any] = (
            {"seat": self.seat} if self.seat else {"user": ensure_user(self.request)}
        )
        with transaction.atomic():
            stored, _ = PalantirDraft.objects.select_for_update().get_or_create(**owner)
            yield stored
            stored.save()

    def revise(self, change: Callable[[Draft], Draft]) -> Draft:
        with self._changing() as stored:
            draft = change(DRAFT.read(stored.choices))
            stored.choices = DRAFT.columns(draft)
        return draft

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

    def admit(self, hero: Hero, story: Story, bonds: Mapping[str, str] | None = None) -> Character:
        """What a GM makes at the table is for anyone to take."""
        key, user = taps.key_in(self.request.POST), ensure_user(self.request)
        with transaction.atomic():
            seat = self.seat or seating.open_campaign(
                user=user, name=hero.name, gm_name=hero.name, kind=Campaign.Kind.SOLO, key=key
            )
            claimed = seat.campaign.is_solo or not seat.is_gm
            return services.add_hero(
                seat=seat, key=key, hero=hero, story=story, bonds=bonds, claimed=claimed
            )

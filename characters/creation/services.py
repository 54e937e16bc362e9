"""Bringing a new hero to the table."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from pydantic_core import to_jsonable_python

from characters.games import Story, heroes_of
from characters.models import Bond, Character, HeroStory
from palantir.accounts.models import User
from palantir.campaigns import acts, seating
from palantir.campaigns.ids import new_id
from palantir.campaigns.models import Campaign, Entry, Seat


def welcomed_by(entries: QuerySet[Entry]) -> QuerySet[Character]:
    """The hero whom a tap brought, for a repeat of that tap to land on."""
    marks = [mark for entry in entries for mark in entry.touched]
    return Character.objects.filter(id__in=[mark.rpartition(":")[2] for mark in marks])


def seat_alone(*, user: User, game: str, name: str, key: str) -> Seat:
    return seating.open_campaign(
        user=user, name=name, gm_name=name, kind=Campaign.Kind.SOLO, game=game, key=key
    )


@transaction.atomic
def add_hero(
    *,
    seat: Seat,
    key: str,
    hero: Any,
    story: Story | None = None,
    bonds: Mapping[str, str] | None = None,
    claimed: bool = True,
) -> Character:
    """The same `key` again returns the same hero. An unclaimed one is for anyone to take."""
    newcomer = replace(hero, id=new_id(), player=seat.id if claimed else None, borrower=None)
    enter = heroes_of(seat.campaign).journeys.enter
    done = acts.perform(
        seat=seat, key=key, order=lambda play: enter(play, newcomer), undoable=False
    )
    if done.state is None:
        return get_object_or_404(welcomed_by(Entry.objects.filter(seat=seat, key=key))[:1])
    HeroStory.objects.create(character_id=newcomer.id, lines=to_jsonable_python(story or {}))
    Bond.objects.bulk_create(
        Bond(character_id=newcomer.id, other_id=other, text=text)
        for other, text in (bonds or {}).items()
        if text and other in done.state.heroes
    )
    return Character.objects.get(id=newcomer.id)


def roll_hero(*, seat: Seat, key: str, claimed: bool = True, level: int = 1) -> Character:
    """A whole legal hero of the campaign's game, story included."""
    hero, story = heroes_of(seat.campaign).making.roll(seat.campaign, level)
    return add_hero(seat=seat, key=key, hero=hero, story=story, claimed=claimed)

"""Bringing a new hero to the table."""

from collections.abc import Mapping
from dataclasses import asdict, replace

from django.db import transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from characters.models import Bond, Character, PalantirStory
from palantir.campaigns import acts
from palantir.campaigns.columns import Shape
from palantir.campaigns.ids import new_id
from palantir.campaigns.models import Campaign, Entry, Seat
from palantir.rules.palantir import creation, party
from palantir.rules.palantir.creation import Draft, Roller, Story
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.table import Options

OPTIONS = Shape(Options)


def roller_for(campaign: Campaign | None) -> Roller:
    if campaign is None:
        return Roller(acts.SYSTEM_DICE, Options().starting_purse)
    names = list(campaign.characters.values_list("name", flat=True))
    return Roller(acts.SYSTEM_DICE, OPTIONS.read(campaign.options).starting_purse, names)


def welcomed_by(entries: QuerySet[Entry]) -> QuerySet[Character]:
    """The hero whom a tap brought, for a repeat of that tap to land on."""
    marks = [mark for entry in entries for mark in entry.touched]
    return Character.objects.filter(id__in=[mark.rpartition(":")[2] for mark in marks])


@transaction.atomic
def add_hero(
    *,
    seat: Seat,
    key: str,
    hero: Hero,
    story: Story,
    bonds: Mapping[str, str] | None = None,
    claimed: bool = True,
) -> Character:
    """The same `key` again returns the same hero. An unclaimed one is for anyone to take."""
    newcomer = replace(hero, id=new_id(), player=seat.id if claimed else None)
    done = acts.perform(
        seat=seat, key=key, order=lambda play: party.welcome(play, newcomer), undoable=False
    )
    if done.state is None:
        return get_object_or_404(welcomed_by(Entry.objects.filter(seat=seat, key=key))[:1])
    PalantirStory.objects.create(character_id=newcomer.id, **asdict(story))
    Bond.objects.bulk_create(
        Bond(character_id=newcomer.id, other_id=other, text=text)
        for other, text in (bonds or {}).items()
        if text and other in done.state.heroes
    )
    return Character.objects.get(id=newcomer.id)


def roll_hero(*, seat: Seat, key: str, claimed: bool = True, level: int = 1) -> Character:
    """A whole legal hero, story included. With a `level`, they have the XP to reach it."""
    roller = roller_for(seat.campaign)
    draft = roller.the_rest(Draft(level=level))
    hero = creation.hero_from(draft, id="new", purse=roller.purse)
    return add_hero(seat=seat, key=key, hero=hero, story=draft.story, claimed=claimed)

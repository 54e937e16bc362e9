"""A hero changes campaign, or is deleted. The journal undoes neither, so both expire it."""

from typing import Any

from django.db import transaction
from django.db.models import F
from django.db.models.functions import Coalesce
from django.http import Http404

from characters.access import lock_own
from characters.creation.services import seat_alone
from characters.games import HEROES, heroes_of
from characters.keeping import bonds, recovering
from characters.keeping.arrivals import require_same_game
from characters.models import Character
from palantir.accounts.models import User
from palantir.campaigns import deleting, journal, live
from palantir.campaigns.acts import perform
from palantir.campaigns.games import game_of
from palantir.campaigns.ids import next_position
from palantir.campaigns.locking import lock, lock_as
from palantir.campaigns.models import Campaign, Seat
from palantir.rules.refusal import Refusal

SOLO = Campaign.Kind.SOLO


def made_alone(user: User) -> list[Character]:
    """Of every game, each with their `level`."""
    level = Coalesce(*(F(heroes.level_lookup) for heroes in HEROES.values()), None)
    alone = Character.objects.filter(
        seat__user=user, campaign__kind=SOLO, campaign__deleted_at=None
    )
    return list(alone.annotate(level=level).select_related("campaign", "seat__campaign"))


def tables_of(user: User) -> list[Seat]:
    return list(
        Seat.in_use().filter(user=user).exclude(campaign__kind=SOLO).select_related("campaign")
    )


@transaction.atomic
def move(*, hero_id: str, origin: Seat, destination: Seat, key: str) -> None:
    """Both seats are one person's. The same `key` again does nothing."""
    for campaign_id in sorted((origin.campaign_id, destination.campaign_id)):
        lock(campaign_id)
    if journal.has(destination, key):
        return
    character = lock_own(origin, hero_id)
    if character.seat_id != origin.id:
        raise Http404
    require_same_game(origin.campaign.game, destination.campaign)
    heroes = heroes_of(origin.campaign)
    hero = _free_to_leave(origin, hero_id)

    heroes.carry(hero_id, origin, destination)
    bonds.loosen(hero_id)
    Character.objects.filter(id=hero_id).update(
        campaign_id=destination.campaign_id,
        seat=destination,
        borrower=None,
        position=next_position(),
    )
    bonds.tie(destination.campaign_id, hero_id)

    perform(seat=destination, key=key, order=lambda play: heroes.journeys.arrive(play, hero_id))
    journal.expire(destination.campaign_id)
    _see_off(origin, hero, key)


@transaction.atomic
def take_out(*, by: Seat, character: Character, key: str) -> None:
    alone = seat_alone(user=by.user, game=by.campaign.game, name=character.name, key=key)
    move(hero_id=character.id, origin=by, destination=alone, key=key)


@transaction.atomic
def delete(*, by: Seat, hero_id: str, key: str) -> None:
    if journal.has(lock_as(by), key):
        return
    character = lock_own(by, hero_id)
    if by.campaign.is_solo and by.campaign.characters.count() == 1:
        deleting.delete(by=by)
        return
    hero = _free_to_leave(by, hero_id)
    recovering.put_by(character)
    bonds.loosen(hero_id)
    _see_off(by, hero, key)


def _free_to_leave(seat: Seat, hero_id: str) -> Any:
    table = game_of(seat.campaign).load(seat.campaign)
    hero = table.heroes[hero_id]
    heroes_of(seat.campaign).journeys.require_free_to_leave(table, hero)
    return hero


def _see_off(seat: Seat, hero: Any, key: str) -> None:
    # `perform` would skip a key that it knows, and leave the hero in a fight's summary.
    if journal.has(seat, key):
        raise Refusal("stale_page")
    depart = heroes_of(seat.campaign).journeys.depart
    perform(seat=seat, key=key, order=lambda play: depart(play, hero))
    journal.expire(seat.campaign_id)
    if seat.campaign.is_solo and not seat.campaign.characters.exists():
        live.recheck(seat.campaign_id)
        seat.campaign.delete()

"""A hero changes campaign, or is deleted. Neither can be undone, so both expire the journal."""

from functools import partial

from django.db import transaction
from django.http import Http404

from characters.keeping import arrivals, bonds
from characters.keeping.rights import lock_own
from characters.models import Character, PalantirItem, PalantirLongAction
from palantir.accounts.models import User
from palantir.campaigns import journal, live
from palantir.campaigns.acts import perform
from palantir.campaigns.games import game_of
from palantir.campaigns.ids import new_id, next_position
from palantir.campaigns.locking import lock, lock_as
from palantir.campaigns.models import Campaign, Seat
from palantir.rules.palantir import journeys
from palantir.rules.palantir.hero import Hero
from palantir.rules.refusal import Refusal

SOLO = Campaign.Kind.SOLO


def made_alone(user: User, game: str) -> list[Character]:
    alone = Character.objects.filter(seat__user=user, campaign__kind=SOLO, campaign__game=game)
    return list(alone.select_related("seat__campaign", "palantir_sheet"))


def tables_of(user: User, game: str) -> list[Seat]:
    seats = user.seats.filter(campaign__game=game).exclude(campaign__kind=SOLO)
    return list(seats.select_related("campaign"))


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
    hero = _free_to_leave(origin, hero_id)
    if _closes_behind(origin):
        perform(seat=origin, key=new_id(), order=partial(journeys.pack_up, hero_id=hero_id))
        works = PalantirLongAction.objects.filter(campaign_id=origin.campaign_id)
        works.update(campaign_id=destination.campaign_id)

    bonds.loosen(hero_id)
    Character.objects.filter(id=hero_id).update(
        campaign_id=destination.campaign_id,
        seat=destination,
        borrower=None,
        position=next_position(),
    )
    PalantirItem.objects.filter(character_id=hero_id).update(campaign_id=destination.campaign_id)
    bonds.tie(destination.campaign_id, hero_id)

    perform(seat=destination, key=key, order=partial(journeys.arrive, hero_id=hero_id))
    journal.expire(destination.campaign_id)
    _see_off(origin, hero, key)


@transaction.atomic
def take_out(*, by: Seat, character: Character, key: str) -> None:
    alone = arrivals.seat_alone(user=by.user, name=character.name, key=key)
    move(hero_id=character.id, origin=by, destination=alone, key=key)


@transaction.atomic
def delete(*, by: Seat, hero_id: str, key: str) -> None:
    if journal.has(lock_as(by), key):
        return
    lock_own(by, hero_id)
    hero = _free_to_leave(by, hero_id)
    bonds.loosen(hero_id)
    _see_off(by, hero, key)


def _free_to_leave(seat: Seat, hero_id: str) -> Hero:
    table = game_of(seat.campaign).load(seat.campaign)
    hero: Hero = table.heroes[hero_id]
    journeys.require_free_to_leave(table, hero)
    return hero


def _closes_behind(seat: Seat) -> bool:
    return seat.campaign.is_solo and seat.campaign.characters.count() == 1


def _see_off(seat: Seat, hero: Hero, key: str) -> None:
    # `perform` would skip a key that it knows, and leave the hero in a fight's summary.
    if journal.has(seat, key):
        raise Refusal("stale_page")
    perform(seat=seat, key=key, order=partial(journeys.depart, hero=hero))
    journal.expire(seat.campaign_id)
    if seat.campaign.is_solo and not seat.campaign.characters.exists():
        live.recheck(seat.campaign_id)
        seat.campaign.delete()

"""Everyone at the table sees a hero. Their player, a borrower and the GM can change them."""

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from characters.models import Character
from palantir.campaigns.access import seat_at
from palantir.campaigns.locking import lock_as
from palantir.campaigns.models import Seat


def hero_at(request: HttpRequest, campaign_id: str, hero_id: str) -> tuple[Seat, Character]:
    seat = seat_at(request, campaign_id)
    return seat, get_object_or_404(seat.campaign.characters, id=hero_id)


def owns(seat: Seat, character: Character) -> bool:
    """A borrower plays the hero, but does not read their notes or give them away."""
    return seat.is_gm or character.seat_id == seat.id


def own_hero_at(request: HttpRequest, campaign_id: str, hero_id: str) -> tuple[Seat, Character]:
    seat, character = hero_at(request, campaign_id, hero_id)
    if not owns(seat, character):
        raise Http404
    return seat, character


def lock_own(by: Seat, hero_id: str) -> Character:
    """The hero as they are now: they may have changed hands while the lock was awaited."""
    seat = lock_as(by)
    character = get_object_or_404(seat.campaign.characters, id=hero_id)
    if not owns(seat, character):
        raise Http404
    return character


def may_take_out(seat: Seat, character: Character) -> bool:
    """Not even the GM walks off with someone else's hero."""
    return character.seat_id == seat.id and not seat.campaign.is_solo

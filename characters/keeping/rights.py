"""Who may do what with a hero, asked again once the campaign is locked."""

from django.http import Http404
from django.shortcuts import get_object_or_404

from characters.access import owns
from characters.models import Character
from palantir.campaigns.games import GAMES
from palantir.campaigns.locking import lock_as
from palantir.campaigns.models import Campaign, Seat
from palantir.rules.refusal import Refusal


def lock_own(by: Seat, hero_id: str) -> Character:
    """The hero as they are now: they may have changed hands while the lock was awaited."""
    seat = lock_as(by)
    character = get_object_or_404(seat.campaign.characters, id=hero_id)
    if not owns(seat, character):
        raise Http404
    return character


def require_same_game(game: str, campaign: Campaign) -> None:
    if game != campaign.game:
        raise Refusal("file_other_game", text=str(GAMES[game].name))


def may_take_out(seat: Seat, character: Character) -> bool:
    """Not even the GM walks off with someone else's hero."""
    return character.seat_id == seat.id and not seat.campaign.is_solo

"""Putting a note on one player's screen, or on everyone's."""

from django.db import transaction
from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from palantir.campaigns import live
from palantir.campaigns.locking import lock_as_gm
from palantir.campaigns.memory.models import Handout, Note
from palantir.campaigns.memory.writing import ping_readers
from palantir.campaigns.models import Campaign, Seat
from palantir.compiled import compiled


@transaction.atomic
def show(*, by: Seat, note: Note, to: str) -> None:
    """To the seat whose id is `to`, or if that is empty to every player and the table screen."""
    players = lock_as_gm(by).seats.filter(is_gm=False)
    get_object_or_404(Note, id=note.id)
    if not to:
        _shown(by.campaign_id, None).update(on_screen=False)
    readers: list[Seat | None] = [get_object_or_404(players, id=to)] if to else [*players, None]
    for seat in readers:
        Handout.objects.update_or_create(note=note, seat=seat, defaults={"on_screen": True})
    ping_readers(note)


@transaction.atomic
def take_back(*, by: Seat, note: Note) -> None:
    lock_as_gm(by)
    ping_readers(note)
    note.handouts.all().delete()


def put_away(*, seat: Seat, note: Note) -> None:
    """It stays among the seat's notes. A GM puts away what is on the table screen."""
    own = Q(seat=seat) | Q(seat=None) if seat.is_gm else Q(seat=seat)
    note.handouts.filter(own).update(on_screen=False)
    live.ping(seat.campaign_id, players=seat.is_gm, seat_id=seat.id)


def on_screen(seat: Seat | None, campaign: Campaign) -> list[Note]:
    """A GM sees what the table screen shows."""
    reader = seat.id if seat and not seat.is_gm else None
    return [handout.note for handout in _with_notes(campaign.id, reader)]


@compiled
def _with_notes(campaign_id: str, seat_id: str | None) -> QuerySet[Handout]:
    return _shown(campaign_id, seat_id).select_related("note")


def _shown(campaign_id: str, seat_id: str | None) -> QuerySet[Handout]:
    """With no seat, on the table screen."""
    return Handout.objects.filter(note__campaign=campaign_id, seat=seat_id, on_screen=True)

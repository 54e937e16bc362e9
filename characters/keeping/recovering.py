"""A deleted hero waits for a time, and their player or a GM can bring them back."""

from django.db import transaction
from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from characters.keeping import arrivals
from characters.keeping.dossier import dossier_of
from characters.keeping.files import reading, writing
from characters.models import Character
from characters.models.keeping import DeletedHero
from palantir.campaigns.deleting import horizon
from palantir.campaigns.ids import new_id
from palantir.campaigns.locking import lock_as
from palantir.campaigns.models import Seat


def put_by(character: Character) -> None:
    DeletedHero.objects.create(
        campaign_id=character.campaign_id,
        seat_id=character.seat_id,
        name=character.name,
        file=writing.write(dossier_of(character)).decode(),
    )


def recoverable_by(user_id: int) -> QuerySet[DeletedHero]:
    seats = Seat.in_use().filter(user_id=user_id)
    theirs = Q(seat__in=seats) | Q(campaign__in=seats.filter(is_gm=True).values("campaign_id"))
    return DeletedHero.objects.filter(theirs, deleted_at__gt=horizon())


@transaction.atomic
def recover(*, by: Seat, deleted_id: str) -> Character:
    """The hero goes back to the seat that had them, whoever asks."""
    deleted = _locked(by, deleted_id)
    dossier = reading.read(reading.opened(deleted.file.encode()))
    character = arrivals.admit(seat=by, key=new_id(), dossier=dossier)
    character.seat_id = deleted.seat_id
    character.save(update_fields=["seat"])
    deleted.delete()
    return character


@transaction.atomic
def erase(*, by: Seat, deleted_id: str) -> None:
    _locked(by, deleted_id).delete()


def _locked(by: Seat, deleted_id: str) -> DeletedHero:
    waiting = recoverable_by(lock_as(by).user_id)
    return get_object_or_404(waiting, id=deleted_id, campaign_id=by.campaign_id)

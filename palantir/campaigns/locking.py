"""Seat changes take the campaign's lock, as play does, and only then look at who is asking."""

from django.db.models import QuerySet
from django.http import Http404

from palantir.campaigns.models import Campaign, Seat
from palantir.compiled import compiled


@compiled
def _locked(campaign_id: str) -> QuerySet[Campaign]:
    return Campaign.in_use().select_for_update(no_key=True).filter(id=campaign_id)


@compiled
def _held(seat_id: str, user_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(id=seat_id, user_id=user_id)


def lock(campaign_id: str) -> Campaign:
    return _locked.or_404(campaign_id)


def lock_as(actor: Seat) -> Seat:
    """The actor's seat as it is now: it may have gone while they waited for the lock."""
    campaign = lock(actor.campaign_id)
    seat = _held.or_404(actor.id, actor.user_id)
    seat.campaign = campaign
    return seat


def lock_as_gm(actor: Seat) -> Campaign:
    seat = lock_as(actor)
    if not seat.is_gm:
        raise Http404
    return seat.campaign

"""Seat changes take the campaign's lock, as play does, and only then look at who is asking."""

from django.http import Http404
from django.shortcuts import get_object_or_404

from palantir.campaigns.models import Campaign, Seat


def lock(campaign_id: str) -> Campaign:
    return get_object_or_404(Campaign.in_use().select_for_update(no_key=True), id=campaign_id)


def lock_as(actor: Seat) -> Seat:
    """The actor's seat as it is now: it may have gone while they waited for the lock."""
    campaign = lock(actor.campaign_id)
    return get_object_or_404(campaign.seats, id=actor.id, user_id=actor.user_id)


def lock_as_gm(actor: Seat) -> Campaign:
    seat = lock_as(actor)
    if not seat.is_gm:
        raise Http404
    return seat.campaign

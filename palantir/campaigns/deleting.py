"""Deleting a campaign, which its GMs can take back for a time."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone

from palantir.campaigns import live
from palantir.campaigns.locking import lock_as_gm
from palantir.campaigns.models import Campaign, Seat

GRACE = timedelta(days=30)


def horizon() -> datetime:
    """What was deleted before this is past recovery."""
    return timezone.now() - GRACE


def recoverable_by(user_id: int) -> QuerySet[Campaign]:
    run = Seat.objects.filter(user_id=user_id, is_gm=True).values("campaign_id")
    return Campaign.objects.filter(id__in=run, deleted_at__gt=horizon())


@transaction.atomic
def delete(*, by: Seat) -> None:
    set_aside(lock_as_gm(by))


def set_aside(campaign: Campaign) -> None:
    """Delete a campaign that the caller has locked."""
    campaign.deleted_at = timezone.now()
    campaign.save(update_fields=["deleted_at"])
    live.recheck(campaign.id)


@transaction.atomic
def recover(*, user_id: int, campaign_id: str) -> Campaign:
    campaign = _locked(user_id, campaign_id)
    campaign.deleted_at = None
    if campaign.kind == Campaign.Kind.DEMO:  # or it would be found stale again tomorrow
        campaign.created_at = timezone.now()
    campaign.save(update_fields=["deleted_at", "created_at"])
    return campaign


@transaction.atomic
def erase(*, user_id: int, campaign_id: str) -> None:
    _locked(user_id, campaign_id).delete()


def _locked(user_id: int, campaign_id: str) -> Campaign:
    return get_object_or_404(recoverable_by(user_id).select_for_update(), id=campaign_id)

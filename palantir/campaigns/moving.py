"""Moving a seat to another person's browser. It never opens the account that held it."""

from django.db import transaction
from django.shortcuts import get_object_or_404

from palantir.accounts.merging import repoint
from palantir.accounts.models import User
from palantir.campaigns import live
from palantir.campaigns.ids import new_id
from palantir.campaigns.locking import lock
from palantir.campaigns.models import Campaign, Entry, Seat, SeatRequest
from palantir.campaigns.seating import discard


def move(*, seat: Seat, to: User) -> None:
    """Move a seat of a campaign that the caller has locked, and tell the table."""
    if seat.user_id == to.pk:
        return
    SeatRequest.objects.filter(seat__campaign_id=seat.campaign_id, user=to).delete()
    seat.requests.update(declined=True)
    if spare := Seat.objects.filter(campaign_id=seat.campaign_id, user=to).first():
        _merge(spare, into=seat)
    seat.user = to
    seat.save(update_fields=["user"])
    Entry.objects.create(
        campaign_id=seat.campaign_id,
        key=f"seat-moved-{new_id()}",
        seat=seat,
        seat_name=seat.name,
        public=True,
        events=[{"kind": "seat_moved", "audience": "all", "data": {"who": seat.name}}],
    )
    live.recheck(seat.campaign_id)


@transaction.atomic
def recover(*, seat: Seat, user: User) -> None:
    """Move the GM's seat that a recovery link named, unless the link has been replaced since."""
    seats = lock(seat.campaign_id).seats
    move(seat=get_object_or_404(seats, id=seat.id, recovery_digest=seat.recovery_digest), to=user)


def bring_seats(*, guest: User, account: User) -> None:
    """Give an account the seats of the guest who signs in to it. Named in GUEST_MERGERS."""
    campaigns = Campaign.objects.filter(id__in=guest.seats.values("campaign_id")).order_by("id")
    for campaign in campaigns.select_for_update(no_key=True):
        seats = {seat.user_id: seat for seat in campaign.seats.filter(user__in=(guest, account))}
        if guest.pk in seats and account.pk in seats:
            _merge(seats[guest.pk], into=seats[account.pk])
        else:
            campaign.seats.filter(user=guest).update(user=account)
    seated_at = account.seats.values("campaign_id")
    SeatRequest.objects.filter(user__in=(guest, account), seat__campaign__in=seated_at).delete()


def _merge(spare: Seat, *, into: Seat) -> None:
    """One person, one seat: it keeps the heroes of both, and is a GM's if either was."""
    spare.requests.all().delete()
    if spare.is_gm and not into.is_gm:
        into.requests.all().delete()
        into.is_gm = True
    into.recovery_digest = into.recovery_digest or spare.recovery_digest
    repoint(source=spare, target=into)
    discard(spare)
    into.save(update_fields=["is_gm", "recovery_digest"])

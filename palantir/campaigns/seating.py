"""Opening a campaign, and who sits at it."""

from django.db import transaction
from django.db.models import TextField
from django.db.models.functions import Cast
from django.http import Http404
from django.shortcuts import get_object_or_404

from palantir.accounts.models import User
from palantir.campaigns import live
from palantir.campaigns.ids import id_from, new_id
from palantir.campaigns.locking import lock, lock_as, lock_as_gm
from palantir.campaigns.models import Campaign, Entry, Seat, SeatRequest
from palantir.campaigns.tokens import new_token
from palantir.rules import limits
from palantir.rules.names import folded
from palantir.rules.refusal import Refusal


@transaction.atomic
def open_campaign(
    *,
    user: User,
    name: str,
    gm_name: str,
    kind: Campaign.Kind = Campaign.Kind.GROUP,
    game: str = "palantir",
    key: str = "",
) -> Seat:
    """Returns the GM's seat. The same `key` twice, as from a double tap, opens one campaign."""
    invitation = None if kind == Campaign.Kind.SOLO else new_token()
    campaign, opened = Campaign.objects.get_or_create(
        id=id_from(f"{user.pk}:{key}") if key else new_id(),
        defaults={"name": name, "kind": kind, "game": game, "invitation_token": invitation},
    )
    if opened:
        return campaign.seats.create(user=user, name=gm_name, is_gm=True)
    return get_object_or_404(campaign.seats, user=user)


@transaction.atomic
def rename_campaign(*, by: Seat, name: str) -> None:
    campaign = lock_as_gm(by)
    campaign.name = name
    campaign.save(update_fields=["name"])
    live.ping(campaign.id)


def lock_invited(invited_to: Campaign) -> Campaign:
    """Lock a campaign that was found by its invitation, unless that has been revoked since."""
    campaign = lock(invited_to.id)
    if campaign.invitation_token != invited_to.invitation_token:
        raise Http404
    return campaign


@transaction.atomic
def join(*, invited_to: Campaign, user: User, name: str) -> Seat:
    campaign = lock_invited(invited_to)
    if seat := campaign.seats.filter(user=user).first():
        return seat
    if campaign.seats.count() >= limits.SEATS:
        raise Refusal("table_full", field="name", most=limits.SEATS)
    _refuse_namesake(campaign.id, name)
    SeatRequest.objects.filter(seat__campaign=campaign, user=user).delete()
    live.ping(campaign.id)
    return campaign.seats.create(user=user, name=name)


@transaction.atomic
def rename_seat(*, by: Seat, seat_id: str, name: str) -> None:
    seat = _seat_to_change(by, seat_id)
    if folded(name) != folded(seat.name):
        _refuse_namesake(seat.campaign_id, name)
    seat.name = name
    seat.save(update_fields=["name"])
    live.ping(seat.campaign_id)


@transaction.atomic
def set_gm(*, by: Seat, seat_id: str, is_gm: bool) -> None:
    seat = _seat_in(lock_as_gm(by), seat_id)
    if seat.is_gm == is_gm:
        return
    _refuse_last_gm(seat)
    seat.is_gm, seat.recovery_digest = is_gm, None
    seat.save(update_fields=["is_gm", "recovery_digest"])
    # Whoever asked for a player's seat must not be handed a GM's.
    seat.requests.all().delete()
    live.recheck(seat.campaign_id)


@transaction.atomic
def remove_seat(*, by: Seat, seat_id: str) -> None:
    """A GM removes a seat, or someone leaves their own. Its heroes stay, unclaimed."""
    seat = _seat_to_change(by, seat_id)
    _refuse_last_gm(seat)
    discard(seat)


def discard(seat: Seat) -> None:
    """Delete a seat of a campaign that the caller has locked."""
    # An undo would otherwise bring back rows that refer to a seat that is gone.
    entries = Entry.objects.filter(campaign_id=seat.campaign_id, saved__isnull=False)
    entries.alias(text=Cast("saved", TextField())).filter(text__contains=seat.id).update(saved=None)
    seat.delete()
    live.recheck(seat.campaign_id)


def _seat_to_change(by: Seat, seat_id: str) -> Seat:
    return lock_as(by) if seat_id == by.id else _seat_in(lock_as_gm(by), seat_id)


def _seat_in(campaign: Campaign, seat_id: str) -> Seat:
    seat = campaign.seats.filter(id=seat_id).first()
    if seat is None:
        raise Refusal("seat_gone")
    return seat


def _refuse_last_gm(seat: Seat) -> None:
    if seat.is_last_gm:
        raise Refusal("last_gm")


def _refuse_namesake(campaign_id: str, name: str) -> None:
    """A second Alice is most often the first one on a new phone, about to lose her hero."""
    for taken in Seat.objects.filter(campaign_id=campaign_id).values_list("name", flat=True):
        if folded(taken) == folded(name):
            raise Refusal("name_taken", field="name", name=taken)

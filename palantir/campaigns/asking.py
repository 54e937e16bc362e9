"""Getting a seat back: its player asks from a new phone, and a GM answers."""

import secrets

from django.db import transaction

from palantir.accounts.models import User
from palantir.campaigns import live
from palantir.campaigns.locking import lock, lock_as_gm
from palantir.campaigns.models import Campaign, Seat, SeatRequest
from palantir.campaigns.moving import move
from palantir.campaigns.seating import lock_invited
from palantir.rules import limits
from palantir.rules.refusal import Refusal

NUMBERS = frozenset(range(10, 100))


@transaction.atomic
def ask(*, invited_to: Campaign, user: User, seat_id: str) -> None:
    """A person waits for one seat at a time, and never a GM's: that takes a recovery link."""
    campaign = lock_invited(invited_to)
    seat = campaign.seats.filter(id=seat_id, is_gm=False).first()
    if seat is None:
        raise Refusal("seat_gone")
    waiting = SeatRequest.waiting_at(campaign.id)
    if campaign.seats.filter(user=user).exists() or waiting.filter(user=user, seat=seat).exists():
        return
    SeatRequest.objects.filter(seat__campaign=campaign, user=user).delete()
    taken = set(waiting.values_list("number", flat=True))
    if len(taken) >= limits.SEATS:
        raise Refusal("too_many_requests")
    seat.requests.create(user=user, number=secrets.choice(list(NUMBERS - taken)))
    live.ping(campaign.id, players=False)


@transaction.atomic
def withdraw(*, campaign: Campaign, user: User) -> None:
    lock(campaign.id)
    SeatRequest.objects.filter(seat__campaign=campaign, user=user).delete()
    live.ping(campaign.id, players=False)


@transaction.atomic
def answer(*, by: Seat, request_id: str, approved: bool) -> None:
    campaign = lock_as_gm(by)
    request = SeatRequest.waiting_at(campaign.id).filter(id=request_id).first()
    if request is None:
        raise Refusal("request_gone")
    if approved:
        move(seat=request.seat, to=request.user)
    else:
        request.declined = True
        request.save(update_fields=["declined"])
        live.ping(campaign.id, players=False)

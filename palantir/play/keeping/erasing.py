"""Erasing a person from the server, for good."""

from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from characters.models import HeroLink, PrivateNotes
from characters.models.keeping import DeletedHero
from palantir.accounts.models import User
from palantir.campaigns import live, seating
from palantir.campaigns.models import Campaign, Entry, Seat
from palantir.rules.refusal import Refusal

NOBODY = "?"


def _run_alone(user: User) -> QuerySet[Campaign]:
    other_gms = Seat.objects.filter(campaign=OuterRef("pk"), is_gm=True).exclude(user=user)
    run = Campaign.objects.filter(id__in=user.seats.filter(is_gm=True).values("campaign_id"))
    return run.exclude(Exists(other_gms))


def depending_on(user: User) -> QuerySet[Campaign]:
    """Campaigns where others play, and that would be left with no GM."""
    others = Seat.objects.filter(campaign=OuterRef("pk")).exclude(user=user)
    return _run_alone(user).filter(Exists(others), deleted_at=None).order_by("created_at")


@transaction.atomic
def erase(*, user: User) -> None:
    """Their heroes stay at other people's tables, as when a player leaves."""
    seated_at = Campaign.objects.filter(id__in=user.seats.values("campaign_id")).order_by("id")
    locked = list(seated_at.select_for_update().values_list("id", flat=True))
    if depending_on(user).exists():
        raise Refusal("last_gm")
    _run_alone(user).delete()
    for seat in user.seats.all():
        _forget(seat)
    user.creatures.filter(encounter_groups=None).delete()
    user.delete()
    for campaign_id in locked:
        live.recheck(campaign_id)


def _forget(seat: Seat) -> None:
    PrivateNotes.objects.filter(character__seat=seat).delete()
    HeroLink.objects.filter(character__seat=seat).delete()
    DeletedHero.objects.filter(seat=seat).delete()
    journal = Entry.objects.filter(campaign_id=seat.campaign_id)
    own = journal.filter(seat=seat)
    names = {seat.name, *own.values_list("seat_name", flat=True).distinct()}
    journal.filter(undone_by__in=names).update(undone_by=NOBODY)
    own.update(seat_name=NOBODY)
    for entry in own.only("events").iterator():
        if any([_unsign(event) for event in entry.events]):  # noqa: C419
            entry.save(update_fields=["events"])
    seating.discard(seat)


def _unsign(event: dict[str, Any]) -> bool:
    """Events name heroes, except those of the dice tray and of a seat that has moved."""
    field = "who" if event["kind"] == "seat_moved" else "roller"
    if field in event["data"]:
        event["data"][field] = NOBODY
    return field in event["data"]

"""Clearing what nobody will come back for. Any number of processes may do it at once."""

import time
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.contrib.sessions.models import Session
from django.db import models, transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from bestiary.models import Creature
from characters.models.keeping import DeletedHero
from palantir.accounts.models import RateWindow, User
from palantir.campaigns import deleting
from palantir.campaigns.models import Campaign, Entry, Seat, SeatRequest
from palantir.campaigns.models.seats import REQUEST_LIFE

DEMO_LIFE = timedelta(days=7)
EMPTY_GUEST_LIFE = timedelta(days=1)


def tidy() -> dict[str, int]:
    """Gives how many of each thing went."""
    now, horizon = timezone.now(), deleting.horizon()
    Session.objects.filter(expire_date__lt=now).delete()
    RateWindow.objects.filter(ends_at__lt=time.time()).delete()
    SeatRequest.objects.filter(created_at__lt=now - REQUEST_LIFE).delete()
    Creature.objects.filter(owner=None, encounter_groups=None).delete()
    return {
        "stale demos": _each(_stale_demos(), deleting.set_aside),
        "deleted campaigns": _each(Campaign.objects.filter(deleted_at__lt=horizon)),
        "deleted heroes": _each(DeletedHero.objects.filter(deleted_at__lt=horizon)),
        "empty guests": _each(_empty_guests()),
    }


def _each(doomed: QuerySet[Any], remove: Callable[[Any], object] = models.Model.delete) -> int:
    """One short transaction each, which looks again in case someone has just come back."""
    count = 0
    for pk in list(doomed.values_list("pk", flat=True)):
        with transaction.atomic():
            if row := doomed.select_for_update(skip_locked=True).filter(pk=pk).first():
                remove(row)
                count += 1
    return count


def _stale_demos() -> QuerySet[Campaign]:
    """A demo that friends have joined has become someone's campaign, and stays."""
    since = timezone.now() - DEMO_LIFE
    played = Entry.objects.filter(campaign=OuterRef("pk"), created_at__gt=since)
    company = Seat.objects.filter(campaign=OuterRef("campaign")).exclude(pk=OuterRef("pk"))
    joined = Seat.objects.filter(Exists(company), campaign=OuterRef("pk"))
    demos = Campaign.in_use().filter(kind=Campaign.Kind.DEMO, created_at__lt=since)
    return demos.exclude(Exists(played)).exclude(Exists(joined))


def _empty_guests() -> QuerySet[User]:
    """Those to whom no row of any table refers."""
    guests = User.objects.filter(username=None, created_at__lt=timezone.now() - EMPTY_GUEST_LIFE)
    for relation in User._meta.get_fields(include_hidden=True):
        if isinstance(relation, models.ManyToOneRel):
            rows = relation.field.model._base_manager
            guests = guests.exclude(Exists(rows.filter(**{relation.field.name: OuterRef("pk")})))
    return guests

"""A game session starts when the GM says so, or after hours in which nobody played."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import F, Q, QuerySet, Window
from django.db.models.functions import Lag

from palantir.campaigns.models import Entry

PAUSE = timedelta(hours=6)


@dataclass(frozen=True)
class Session:
    number: int
    ref: str  # of its first entry
    began: datetime
    entries: QuerySet[Entry]


def sessions_in(entries: QuerySet[Entry]) -> list[Session]:
    """Newest first, like `entries`. Each reader counts from the entries that they may see."""
    starts = (
        entries.annotate(previous=Window(Lag("created_at"), order_by="id"))
        .filter(
            Q(previous__isnull=True)
            | Q(previous__lt=F("created_at") - PAUSE)
            | Q(events__contains=[{"kind": "new_session"}], undone_by=None)
        )
        .values_list("id", "ref", "created_at")
    )
    sessions, earlier = [], entries
    for index, (id_, ref, began) in enumerate(starts):
        sessions.append(Session(len(starts) - index, ref, began, earlier.filter(id__gte=id_)))
        earlier = entries.filter(id__lt=id_)
    return sessions

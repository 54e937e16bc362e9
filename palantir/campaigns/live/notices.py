"""What a write tells every server process. PostgreSQL delivers it on commit, or never."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from django.db import connection

CHANNEL = "palantir_live"

_answered: ContextVar[str | None] = ContextVar("answered", default=None)


@dataclass(frozen=True)
class Notice:
    campaign_id: str
    players: bool = True
    seat_id: str | None = None
    recheck: bool = False
    answered: str | None = None  # the screen whose tap this was

    @classmethod
    def read(cls, payload: str) -> "Notice":
        return cls(**json.loads(payload))

    def send(self) -> None:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, json.dumps(vars(self))])


def ping(campaign_id: str, *, players: bool = True, seat_id: str | None = None) -> None:
    """Have the GMs' screens refresh; also the players' and the table's, or just one seat's."""
    Notice(campaign_id, players=players, seat_id=seat_id, answered=_answered.get()).send()


@contextmanager
def answering(screen: str | None) -> Iterator[None]:
    """Pings pass this screen by, since the answer to its tap shows the change already."""
    before = _answered.set(screen)
    try:
        yield
    finally:
        _answered.reset(before)


def recheck(campaign_id: str) -> None:
    """Have each stream prove its right again: it ends if it cannot, and is pinged if it can."""
    Notice(campaign_id, recheck=True).send()

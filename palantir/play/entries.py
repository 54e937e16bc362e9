"""The journal as one reader sees it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from palantir.campaigns import journal
from palantir.campaigns.games import game_of
from palantir.campaigns.models import Entry
from palantir.campaigns.screens import Sitting
from palantir.rules.step import Audience


@dataclass(frozen=True)
class Line:
    kind: str
    text: str
    data: dict[str, Any]
    secret: bool


@dataclass(frozen=True)
class Told:
    ref: str
    lines: list[Line]
    by: str
    at: datetime
    undone_by: str | None
    undoable: bool
    rolled: bool = False


def read(sitting: Sitting, entries: Iterable[Entry]) -> Iterator[Told]:
    seat, wording = sitting.seat, game_of(sitting.campaign).says
    own_last_seen = False
    for entry in entries:
        undoable = entry.saved is not None and not entry.undone and seat is not None
        if seat and not seat.is_gm:
            own = entry.seat_id == seat.id and not entry.undone
            undoable = undoable and own and not own_last_seen and not entry.rolled
            own_last_seen |= own
        lines = [
            Line(
                e["kind"],
                wording.event(e["kind"], e["data"]),
                e["data"],
                e["audience"] != Audience.ALL,
            )
            for e in journal.events_for(entry, seat)
        ]
        yield Told(
            entry.ref,
            lines,
            entry.seat_name,
            entry.created_at,
            entry.undone_by,
            undoable,
            entry.rolled,
        )


def recent(sitting: Sitting) -> list[Told]:
    return list(read(sitting, journal.recent(sitting.campaign, sitting.seat)))


def latest_roll(sitting: Sitting, recent: Sequence[Told] = ()) -> Told | None:
    if among := next((told for told in recent if told.rolled and not told.undone_by), None):
        return among
    return next(read(sitting, journal.latest_roll(sitting.campaign, sitting.seat)), None)


def since(latest: Told | None, recent: list[Told]) -> Told | None:
    """A phone has no room for the journal, so it shows the last change if it can be undone."""
    told = next((told for told in recent if not told.undone_by), None)
    return told if told and told.undoable and not (latest and told.ref == latest.ref) else None


def result(sitting: Sitting, recent: list[Told]) -> dict[str, Any]:
    return showing(latest_roll(sitting, recent), sitting, recent)


def showing(latest: Told | None, sitting: Sitting, recent: list[Told]) -> dict[str, Any]:
    """What `play/parts/result.html` needs. The game has a dialog named "amend"."""
    is_gm = bool(sitting.seat and sitting.seat.is_gm)
    lines = latest.lines if latest else []
    tested = any("roll" in line.data for line in lines)
    return {
        "latest": latest,
        "lines": lines,
        "since": since(latest, recent),
        "amendable": is_gm and tested and latest and latest.undoable,
    }

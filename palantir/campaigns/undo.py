"""Taking an entry back, by restoring the rows that it saved."""

from dataclasses import dataclass
from typing import Any

from django.db import IntegrityError, connection, transaction
from django.db.models import Q, QuerySet
from pydantic_core import to_jsonable_python

from palantir.campaigns import journal, rows
from palantir.campaigns.games import Game
from palantir.campaigns.models import Entry, Seat
from palantir.rules.refusal import Refusal
from palantir.rules.step import Event

AMENDMENTS = ("amended", "amended_threshold")


class Blocked(Refusal):
    """A later entry still stands on what the undo would change."""

    def __init__(self, by: Entry, seat: Seat) -> None:
        events = journal.events_for(by, seat)
        super().__init__("undo_blocked" if events else "undo_ask_gm", events=events[:1])


def _standing(seat: Seat) -> QuerySet[Entry]:
    entries = Entry.objects.filter(campaign_id=seat.campaign_id, undone_by=None)
    return entries.order_by("-id")


def _entry(seat: Seat, ref: str) -> Entry:
    entry = journal.visible_to(seat.campaign, seat).filter(ref=ref).first()
    if entry is None or entry.undone:
        raise Refusal("already_undone")
    if entry.saved is None:
        raise Refusal("undo_expired")
    return entry


def _in_the_way(seat: Seat, entry: Entry) -> QuerySet[Entry]:
    created = [row["id"] for row in entry.saved or () if row["was"] is None]
    later = _standing(seat).filter(id__gt=entry.id)
    return later.filter(Q(touched__overlap=entry.touched) | Q(refers__overlap=created))


def _restore(seat: Seat, entry: Entry) -> None:
    if blocker := _in_the_way(seat, entry).first():
        raise Blocked(blocker, seat)
    try:
        with transaction.atomic():
            rows.restore(entry.saved or ())
            connection.check_constraints()
    except IntegrityError as error:  # the rows point to something that has gone for good
        raise Refusal("undo_expired") from error
    entry.undone_by = seat.name
    entry.save(update_fields=["undone_by"])


def take_back(seat: Seat, ref: str) -> Entry:
    """The GM undoes anything. A player undoes their own last change, unless it rolled dice."""
    entry = _entry(seat, ref)
    if not seat.is_gm:
        own = _standing(seat).filter(seat=seat).exclude(events=[])
        if entry.rolled or entry != own.first():
            raise Refusal("undo_ask_gm")
    _restore(seat, entry)
    return entry


@dataclass(frozen=True)
class Rewound(journal.Replay):
    """A roll that has been undone to be made again, amended, with the same dice."""

    told: list[dict[str, Any]]

    def amended(self, events: list[Event]) -> list[Event]:
        if to_jsonable_python(events) == self.told:
            raise Refusal("amends_nothing")
        return [Event("amended", events[0].audience, {}), *events]


def rewind_roll(seat: Seat, game: Game[Any], args: dict[str, Any]) -> Rewound:
    if not seat.is_gm:
        raise Refusal("gm_only")
    entry = _entry(seat, str(args.get("entry")))
    if not entry.rolled:
        raise Refusal("gone")
    for later in _in_the_way(seat, entry):
        if later.replay and later.saved and later.replay["command"]["name"] in game.sequels:
            _restore(seat, later)
    _restore(seat, entry)
    replay = journal.REPLAY.validate_python(entry.replay)
    amendments = {name: args[name] for name in AMENDMENTS if args.get(name)}
    if not amendments:
        raise Refusal("required", field="amended_threshold")
    told = [event for event in entry.events if event["kind"] != "amended"]
    return Rewound(replay.actor, replay.command.plus(**amendments), replay.faces, told)

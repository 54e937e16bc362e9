"""Appending to a campaign's journal, and reading the part of it that one seat may see."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Q, QuerySet
from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from palantir.campaigns.ids import ALPHABET
from palantir.campaigns.models import Campaign, Entry, Seat
from palantir.campaigns.rows import Change, Saved
from palantir.compiled import compiled
from palantir.rules.dice import Face
from palantir.rules.step import Actor, Audience, Command, Event

RECENT = 12
AN_ID = re.compile(rf"\b[{ALPHABET}]{{12}}\b")


@dataclass(frozen=True)
class Replay:
    actor: Actor
    command: Command
    faces: list[Face]


REPLAY = TypeAdapter(Replay)


@compiled
def _keyed(campaign_id: str, key: str) -> QuerySet[Entry]:
    return Entry.objects.filter(campaign_id=campaign_id, key=key).only("id")


def has(seat: Seat, key: str) -> bool:
    return bool(_keyed(seat.campaign_id, key))


def append(
    *,
    seat: Seat,
    key: str,
    events: Sequence[Event],
    changes: Sequence[Change] = (),
    saved: list[Saved] | None = None,
    replay: Replay | None = None,
) -> Entry:
    mentioned = [[change.changed for change in changes], replay and replay.command.args]
    return Entry.objects.create(
        campaign_id=seat.campaign_id,
        key=key,
        seat=seat,
        seat_name=seat.name,
        events=to_jsonable_python(events),
        public=any(event.audience is Audience.ALL for event in events),
        rolled=bool(replay and replay.faces),
        replay=to_jsonable_python(replay),
        saved=saved,
        touched=sorted({mark for change in changes for mark in change.marks}),
        refers=sorted(set(AN_ID.findall(json.dumps(mentioned)))),
    )


def expire(campaign_id: str) -> None:
    """After a change made outside the journal, the saved rows no longer fit. The events stay."""
    Entry.objects.filter(campaign_id=campaign_id, saved__isnull=False).update(saved=None)


def visible_to(campaign: Campaign, seat: Seat | None) -> QuerySet[Entry]:
    """Newest first. With no seat, what a table screen shows."""
    return _visible(campaign.id, *_reader(seat))


def recent(campaign: Campaign, seat: Seat | None) -> list[Entry]:
    return _latest(campaign.id, *_reader(seat), False)


def latest_roll(campaign: Campaign, seat: Seat | None) -> list[Entry]:
    """That still stands, if there is one."""
    return _latest(campaign.id, *_reader(seat), True)


def _reader(seat: Seat | None) -> tuple[bool, str | None]:
    return bool(seat and seat.is_gm), seat.id if seat and not seat.is_gm else None


def _visible(campaign_id: str, is_gm: bool, player: str | None) -> QuerySet[Entry]:
    entries = Entry.objects.filter(campaign=campaign_id).exclude(events=[]).order_by("-id")
    if is_gm:
        return entries
    return entries.filter(Q(public=True) | Q(seat=player) if player else Q(public=True))


@compiled
def _latest(campaign_id: str, is_gm: bool, player: str | None, rolls: bool) -> QuerySet[Entry]:
    entries = _visible(campaign_id, is_gm, player).defer("replay", "touched", "refers")
    return entries.filter(rolled=True, undone_by=None)[:1] if rolls else entries[:RECENT]


def events_for(entry: Entry, seat: Seat | None) -> list[dict[str, Any]]:
    heard = {Audience.ALL}
    if seat is not None and (seat.is_gm or seat.id == entry.seat_id):
        heard.add(Audience.ACTOR)
    if seat is not None and seat.is_gm:
        heard.add(Audience.GM)
    return [event for event in entry.events if event["audience"] in heard]

"""Counters on the table."""

from functools import partial

from palantir.campaigns.columns import Shape
from palantir.campaigns.counters import models
from palantir.campaigns.dialogs import Context, shared_dialog
from palantir.campaigns.games import Aid
from palantir.campaigns.models import Campaign, Seat
from palantir.campaigns.rows import Stored, rows_of
from palantir.campaigns.screens import Sitting
from palantir.rules import aid, counters
from palantir.rules.counters import Counter
from palantir.rules.refusal import Refusal
from palantir.wording.aids import COUNTERS

COUNTER = Shape(Counter)


def load(campaign: Campaign) -> dict[str, Counter]:
    return {row["id"]: COUNTER.read(row) for row in rows_of(models.Counter, campaign.id)}


AID: Aid[dict[str, Counter]] = Aid(
    commands=counters.command.registered,
    load=load,
    tables=[Stored(models.Counter, lambda every: every, partial(COUNTER.columns, without=["id"]))],
    step=partial(aid.step, counters.command),
    public=counters.public,
    wording=COUNTERS,
)


def seen_from(seat: Seat | None, campaign: Campaign) -> list[Counter]:
    every = load(campaign)
    return list(every.values()) if seat and seat.is_gm else counters.public(every)


@shared_dialog
def counter(sitting: Sitting, subject: str) -> Context:
    if not (sitting.seat and sitting.seat.is_gm):
        raise Refusal("gm_only")
    return {"counter": subject and counters.find(load(sitting.campaign), subject)}

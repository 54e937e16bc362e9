"""Saving and deleting a campaign's tables. Like notes, they bypass the journal."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction
from django.db.models import Count, Sum, TextField
from django.db.models.functions import Cast, Length

from palantir.campaigns import live
from palantir.campaigns.locking import lock_as_gm
from palantir.campaigns.models import Campaign, Seat
from palantir.campaigns.revisions import Revision
from palantir.campaigns.tables.models import CampaignTable
from palantir.rules.refusal import Refusal
from palantir.rules.tables.table import MOST_TABLES, RandomTable

# Of all a campaign's tables together, so that its export stays within what can be imported.
MOST_CHARACTERS = 20_000_000


@dataclass(frozen=True)
class Arrival:
    table: RandomTable
    stands_for: str = ""
    over: str = ""  # the id of the table that it replaces


@transaction.atomic
def save(*, by: Seat, arrival: Arrival, revision: Revision) -> CampaignTable:
    """Raises `Conflict` if the table has been saved from elsewhere meanwhile."""
    campaign = lock_as_gm(by)
    tables = campaign.random_tables
    row = tables.filter(id=arrival.over).first() or tables.filter(revision=revision.key).first()
    if row:
        revision.stamp(row)
    row = _shelve(campaign, row, arrival, revision.key)
    _settle(campaign)
    return row


@transaction.atomic
def bring_in(*, by: Seat, arrivals: Sequence[Arrival], key: str) -> None:
    """All of them or none, and once for one `key`."""
    campaign = lock_as_gm(by)
    if campaign.random_tables.filter(revision=key).exists():
        return
    for arrival in arrivals:
        _shelve(campaign, campaign.random_tables.filter(id=arrival.over).first(), arrival, key)
    _settle(campaign)


@transaction.atomic
def delete(*, by: Seat, table_id: str) -> None:
    campaign = lock_as_gm(by)
    campaign.random_tables.filter(id=table_id).delete()
    live.ping(campaign.id, players=False)


def _shelve(
    campaign: Campaign, row: CampaignTable | None, arrival: Arrival, key: str
) -> CampaignTable:
    """A table deleted under its writer is saved as a new one. The last stand-in takes the role."""
    row = (row or CampaignTable(campaign=campaign)).holding(arrival.table)
    row.stands_for, row.revision = arrival.stands_for, key
    if row.stands_for:
        campaign.random_tables.filter(stands_for=row.stands_for).update(stands_for="")
    row.save()
    return row


def _settle(campaign: Campaign) -> None:
    size = Sum(Length(Cast("entries", TextField())), default=0)
    held = campaign.random_tables.aggregate(tables=Count("id"), size=size)
    if held["tables"] > MOST_TABLES:
        raise Refusal("shelf_full", most=MOST_TABLES)
    if held["size"] > MOST_CHARACTERS:
        raise Refusal("shelf_too_heavy", most=MOST_CHARACTERS // 1_000_000)
    live.ping(campaign.id, players=False)

"""Which seats are awake.

Each process holds a lease on the seats whose streams it serves. One process therefore never puts
to sleep a seat that another still serves, and the word of one that crashed lapses by itself.
"""

import json
import time
from collections import defaultdict
from collections.abc import Mapping, Set

from django.db import transaction

from palantir.campaigns.live.notices import ping
from palantir.campaigns.models import Seat

RENEW_SECONDS = 15
LEASE_SECONDS = 3 * RENEW_SECONDS


def record(process: str, served: Mapping[str, Set[str]]) -> set[str]:
    """Write down which seats of these campaigns the process serves, and drop lapsed leases.

    Returns the campaigns to try again: waiting for a locked seat could deadlock with play.
    """
    now = int(time.time())
    seats = Seat.objects.filter(campaign_id__in=served).order_by()
    due = {
        seat_id: campaign_id
        for seat_id, campaign_id, leases in seats.values_list("id", "campaign_id", "awake_leases")
        if leases != _renewed(leases, process, seat_id in served[campaign_id], now)
    }
    if not due:
        return set()

    with transaction.atomic():
        free = seats.filter(id__in=list(due)).select_for_update(skip_locked=True, no_key=True)
        # Most seats end up with the same leases, so that one statement writes them all.
        alike: defaultdict[str, list[str]] = defaultdict(list)
        changed = set()
        for seat_id, before in free.values_list("id", "awake_leases"):
            campaign_id = due.pop(seat_id)
            after = _renewed(before, process, seat_id in served[campaign_id], now)
            alike[json.dumps(after, sort_keys=True)].append(seat_id)
            looked_awake = any(until > now for until in before.values())
            if not (looked_awake and after):
                changed.add(campaign_id)
        for leases, seat_ids in alike.items():
            Seat.objects.filter(id__in=seat_ids).update(awake_leases=json.loads(leases))
        for campaign_id in changed:
            ping(campaign_id, players=False)
    return set(due.values())


def _renewed(leases: dict[str, int], process: str, serves: bool, now: int) -> dict[str, int]:
    kept = {holder: until for holder, until in leases.items() if until > now and holder != process}
    return kept | {process: now + LEASE_SECONDS} if serves else kept

"""Making and revoking the secret links: the invitation, the table screen's, a GM's recovery."""

from django.db import transaction

from palantir.campaigns import live
from palantir.campaigns.locking import lock_as_gm
from palantir.campaigns.models import Seat, SeatRequest
from palantir.campaigns.tokens import digest, new_token


@transaction.atomic
def set_invitation(*, by: Seat, active: bool) -> None:
    """Replace the invitation, or leave none. Either way the old link dies."""
    campaign = lock_as_gm(by)
    campaign.invitation_token = new_token() if active else None
    campaign.save(update_fields=["invitation_token"])
    # A GM revokes a link that reached the wrong people, and wants to hear no more from them.
    SeatRequest.objects.filter(seat__campaign=campaign).delete()
    live.ping(campaign.id, players=False)


@transaction.atomic
def set_table_link(*, by: Seat, active: bool) -> None:
    campaign = lock_as_gm(by)
    campaign.table_token = (campaign.table_token or new_token()) if active else None
    campaign.save(update_fields=["table_token"])
    live.recheck(campaign.id)


@transaction.atomic
def renew_recovery(*, seat: Seat) -> str:
    """Returns the link's token. Only its digest is kept, so it can never be shown again."""
    campaign = lock_as_gm(seat)
    token = new_token()
    campaign.seats.filter(id=seat.id).update(recovery_digest=digest(token))
    live.ping(campaign.id, players=False)
    return token

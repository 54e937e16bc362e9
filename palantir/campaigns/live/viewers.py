"""Who is behind a stream. No middleware runs here, so this does the session's checks itself."""

from dataclasses import dataclass
from importlib import import_module

from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.utils.crypto import constant_time_compare

from palantir.campaigns.live.notices import Notice
from palantir.campaigns.models import Campaign, Seat


@dataclass(frozen=True, slots=True)
class Viewer:
    campaign_id: str
    # None for a table screen.
    seat_id: str | None = None
    is_gm: bool = False

    def hears(self, notice: Notice) -> bool:
        named = notice.seat_id is not None and notice.seat_id == self.seat_id
        return self.is_gm or notice.players or named


def seated_viewer(campaign_id: str, session_key: str) -> Viewer | None:
    if not (session_key.isascii() and session_key.isalnum()):
        return None
    session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
    if SESSION_KEY not in session:
        return None
    seats = Seat.in_use().select_related("user")
    seat = seats.filter(campaign_id=campaign_id, user_id=session[SESSION_KEY]).first()
    if seat is None:
        return None
    # A change of password signs the other browsers out by making this differ.
    signed_in_with = session.get(HASH_SESSION_KEY, "")
    if not constant_time_compare(signed_in_with, seat.user.get_session_auth_hash()):
        return None
    return Viewer(campaign_id, seat.id, seat.is_gm)


def table_viewer(token: str) -> Viewer | None:
    campaign_id = Campaign.in_use().filter(table_token=token).values_list("id", flat=True).first()
    return Viewer(campaign_id) if campaign_id else None

"""Saving a whole form over a row, without losing what another screen saved meanwhile."""

from dataclasses import dataclass, field
from hashlib import blake2s

from palantir.campaigns.ids import new_id
from palantir.campaigns.models import Seat


class Conflict(Exception):
    """The row has been saved from elsewhere since the form was opened."""

    def __init__(self, row_id: str, revision: str) -> None:
        self.row_id, self.revision = row_id, revision


@dataclass(frozen=True)
class Revision:
    key: str = field(default_factory=new_id)  # the form's own, the same if it is sent twice
    replaces: str = ""

    def new_row_id(self, seat: Seat) -> str:
        return blake2s(f"{seat.id} {self.key}".encode(), digest_size=8).hexdigest()

    def require_latest(self, row_id: str, saved: str) -> None:
        if saved not in ("", self.replaces, self.key):
            raise Conflict(row_id, saved)

"""Saving a whole form over a row, without losing what another screen saved meanwhile."""

from dataclasses import dataclass, field
from hashlib import blake2s
from typing import Any

from palantir.campaigns.ids import new_id
from palantir.campaigns.models import Seat


class Conflict(Exception):
    """The row has been saved from elsewhere since the form was opened."""

    def __init__(self, theirs: Any) -> None:
        self.theirs = theirs


@dataclass(frozen=True)
class Revision:
    key: str = field(default_factory=new_id)  # the form's own, the same if it is sent twice
    replaces: str = ""

    def new_row_id(self, seat: Seat) -> str:
        return blake2s(f"{seat.id} {self.key}".encode(), digest_size=8).hexdigest()

    def stamp(self, row: Any) -> None:
        """Make this the row's `revision`, or raise `Conflict`. A new row has none."""
        if row.revision not in ("", self.replaces, self.key):
            raise Conflict(row)
        row.revision = self.key

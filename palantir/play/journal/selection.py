"""The part of the journal that a reader asks for."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from html import unescape
from itertools import islice
from typing import Any
from urllib.parse import urlencode

from django.db.models import QuerySet
from django.utils.html import strip_tags

from palantir.campaigns import journal
from palantir.campaigns.models import Entry
from palantir.campaigns.screens import Sitting
from palantir.play import entries
from palantir.play.entries import Told
from palantir.play.journal.sessions import Session, sessions_in
from palantir.rules.names import matches

PAGE = 100
# Entries hold no prose, so a search has to word each one. It goes this far back for each page.
SEARCHED = 2_000
FILTERS = ("q", "by", "rolls", "session")


def plain(html: str) -> str:
    return " ".join(unescape(strip_tags(html)).split())


@dataclass(frozen=True)
class Selection:
    sitting: Sitting

    @cached_property
    def asked(self) -> dict[str, str]:
        typed = {name: self.sitting.query.get(name, "").replace("\0", "") for name in FILTERS}
        return {name: value for name, value in typed.items() if value}

    @cached_property
    def visible(self) -> QuerySet[Entry]:
        return journal.visible_to(self.sitting.campaign, self.sitting.seat)

    @cached_property
    def session(self) -> Session | None:
        ref = self.asked.get("session")
        return next((s for s in sessions_in(self.visible) if s.ref == ref), None) if ref else None

    @property
    def entries(self) -> QuerySet[Entry]:
        found = self.session.entries if self.session else self.visible
        if "by" in self.asked:
            found = found.filter(seat_name=self.asked["by"])
        return found.filter(rolled=True) if "rolls" in self.asked else found

    def told(self, candidates: QuerySet[Entry]) -> Iterator[Told]:
        """The words are looked for in what this reader is told, never in the stored entry."""
        words = self.asked.get("q")
        for told in entries.read(self.sitting, candidates.iterator(PAGE)):
            if not words or matches(words, *(plain(line.text) for line in told.lines)):
                yield told

    def page(self) -> dict[str, Any]:
        before, found = self.sitting.query.get("before", "").replace("\0", ""), self.entries
        if mark := before and self.visible.filter(ref=before).first():
            found = found.filter(id__lt=mark.id)
        reach = SEARCHED if "q" in self.asked else PAGE
        page = list(islice(self.told(found[:reach]), PAGE))
        last_seen = found.values_list("ref", flat=True)[reach - 1 : reach]
        older = page[-1].ref if len(page) == PAGE else next(iter(last_seen), None)
        return {
            "page": page,
            "asked": self.asked,
            "before": before,
            "session": self.session,
            "people": self.sitting.campaign.seats.values_list("name", flat=True),
            "filters": urlencode(self.asked),
            "older": older,
        }

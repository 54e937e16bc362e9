"""Overwriting one part of a hero's story, unless someone else got there first."""

from enum import StrEnum, auto

from django.db import transaction
from django.http import QueryDict

from characters.access import lock_own
from characters.story.parts import StoryPage
from palantir.campaigns.models import Seat


class Verdict(StrEnum):
    SAVED = auto()
    INVALID = auto()
    CONFLICT = auto()


@transaction.atomic
def rewrite(*, seat: Seat, hero_id: str, typed: QueryDict) -> Verdict:
    """`typed` names the part and the version that it replaces. Sent again, it changes nothing."""
    character = lock_own(seat, hero_id)
    part = StoryPage(seat, character).part(typed.get("part", ""), typed)
    if not part.is_valid():
        return Verdict.INVALID
    if part.typed != part.stored:
        if typed.get("version") != part.version:
            return Verdict.CONFLICT
        part.write(part.typed)
    return Verdict.SAVED

from characters.models.character import Character
from characters.models.drafts import PalantirDraft
from characters.models.palantir import (
    PalantirItem,
    PalantirLongAction,
    PalantirParty,
    PalantirSheet,
)
from characters.models.story import Bond, PalantirStory, PrivateNotes

__all__ = [
    "Bond",
    "Character",
    "PalantirDraft",
    "PalantirItem",
    "PalantirLongAction",
    "PalantirParty",
    "PalantirSheet",
    "PalantirStory",
    "PrivateNotes",
]

from characters.models import kids, piogre
from characters.models.character import Character
from characters.models.drafts import PalantirDraft
from characters.models.keeping import HeroLink, LooseBond, Portrait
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
    "HeroLink",
    "LooseBond",
    "PalantirDraft",
    "PalantirItem",
    "PalantirLongAction",
    "PalantirParty",
    "PalantirSheet",
    "PalantirStory",
    "Portrait",
    "PrivateNotes",
    "kids",
    "piogre",
]

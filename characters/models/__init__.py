from characters.models import kids, piogre
from characters.models.character import Character
from characters.models.drafts import HeroDraft
from characters.models.keeping import HeroLink, LooseBond, Portrait
from characters.models.palantir import (
    PalantirHouse,
    PalantirItem,
    PalantirLongAction,
    PalantirParty,
    PalantirSheet,
)
from characters.models.story import Bond, HeroStory, PrivateNotes

__all__ = [
    "Bond",
    "Character",
    "HeroDraft",
    "HeroLink",
    "HeroStory",
    "LooseBond",
    "PalantirHouse",
    "PalantirItem",
    "PalantirLongAction",
    "PalantirParty",
    "PalantirSheet",
    "Portrait",
    "PrivateNotes",
    "kids",
    "piogre",
]

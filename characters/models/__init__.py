from characters.models.character import Character
from characters.models.palantir import (
    PalantirItem,
    PalantirLongAction,
    PalantirParty,
    PalantirSheet,
)

__all__ = ["Character", "PalantirItem", "PalantirLongAction", "PalantirParty", "PalantirSheet"]

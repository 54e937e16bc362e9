"""Which ware a name means, in either language, however it is spelt."""

import re
from collections.abc import Iterable

from palantir.rules.names import folded, spellings, spoken, stem
from palantir.rules.palantir.book import CATALOGUE, Ware
from palantir.rules.palantir.items import Kind

OTHER_NAMES = {
    "arrows": ("quiver", "carquois", "quiver of arrows", "carquois de flèches"),
    "sling_stones": ("stones", "billes"),
    "gambeson": ("leather armour", "leather armor", "armure de cuir", "gambeson", "gambison"),
    "mail": ("mail", "chain mail", "chainmail"),
    "rations": ("food", "vivres", "provisions"),
    "riding_horse": ("horse", "cheval"),
    "sword": ("longsword", "shortsword"),
    "bow": ("longbow", "shortbow"),
    "helmet": ("helm", "heaume"),
    "sling": ("lance-pierre",),
    "tinderbox": ("briquet",),
}
# These keep their own name, and follow the rules of the ware.
KINDRED = {"pony": "riding_horse", "poney": "riding_horse", "donkey": "mule", "ane": "mule"}
ADAPTABLE = (Kind.WEAPON, Kind.ARMOUR, Kind.SHIELD, Kind.AMMUNITION, Kind.RATIONS)

Index = dict[str, Ware]  # by the stem of a name


def _index() -> Index:
    wares = {}
    for key, ware in CATALOGUE.items():
        for name in (*spellings(ware.name), *OTHER_NAMES.get(key, ())):
            wares[stem(name)] = wares[stem(name.partition("(")[0])] = ware
    return wares


WARES = _index()
HEADS = {
    language: {stem(spoken(w.name, language)): w for w in CATALOGUE.values() if w.kind in ADAPTABLE}
    for language in ("en", "fr")
}


def index_with(own_wares: Iterable[Ware]) -> Index:
    """A table's own ware wins over the book's of the same name."""
    own = {stem(name): ware for ware in own_wares for name in spellings(ware.name)}
    return WARES | {name: ware for name, ware in own.items() if name}


def akin(name: str) -> Ware | None:
    """An elven sword is a sword. Its noun comes last in English, and first in French."""
    phrase = re.split(r" (?:of|for|from|with|pour) |\+", folded(name))[0]
    words = stem(phrase).split()
    for length in range(min(3, len(words)), 0, -1):
        last, first = " ".join(words[-length:]), " ".join(words[:length])
        if ware := HEADS["en"].get(last) or HEADS["fr"].get(first):
            return ware
    return next((CATALOGUE[key] for kin, key in KINDRED.items() if [stem(kin)] == words), None)

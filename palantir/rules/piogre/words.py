"""Domains and kinds of harm are free text. The usual ones are known in every language."""

from palantir.rules.names import Name, spellings

FIRE: Name = {"en": "fire", "fr": "feu"}
COLD: Name = {"en": "cold", "fr": "froid"}
HARMS: tuple[Name, ...] = (
    FIRE,
    COLD,
    {"en": "lightning", "fr": "foudre"},
    {"en": "poison", "fr": "poison"},
    {"en": "silver", "fr": "argent"},
)


def same(one: Name, other: Name) -> bool:
    """Whatever their language, case and accents."""
    return not set(spellings(one)).isdisjoint(spellings(other))


def handle(name: Name) -> str:
    """One spelling, for a button to send back."""
    return min(spellings(name), default="")


def recognised(typed: Name, known: tuple[Name, ...]) -> Name:
    """Typing "Froid" gives the word that an English reader sees as "cold"."""
    return next((name for name in known if same(name, typed)), typed)

"""All there is to a hero, away from any table: what is copied, printed and put in a file."""

from dataclasses import dataclass

from django.http import Http404

from characters.keeping import bonds
from characters.keeping.bonds import NamedBond
from characters.keeping.pictures import Pictures
from characters.models import Character, PalantirStory, Portrait, PrivateNotes
from palantir.campaigns import screens
from palantir.rules.names import Text
from palantir.rules.palantir.hero import Hero

STORY_LINES = [field.name for field in PalantirStory._meta.fields if not field.primary_key]


@dataclass(frozen=True)
class Dossier:
    hero: Hero
    story: dict[str, Text]
    bonds: list[NamedBond]
    notes: str
    pictures: Pictures | None


def hero_of(character: Character) -> Hero:
    hero: Hero | None = screens.state_of(character.campaign).heroes.get(character.id)
    if hero is None:
        raise Http404
    return hero


def story_of(character: Character) -> dict[str, Text]:
    story = PalantirStory.objects.filter(character=character).first() or PalantirStory()
    return {line: getattr(story, line) for line in STORY_LINES}


def dossier_of(character: Character) -> Dossier:
    with screens.snapshot():
        notes = PrivateNotes.objects.filter(character=character).first()
        portrait = Portrait.objects.filter(character=character).first()
        return Dossier(
            hero=hero_of(character),
            story=story_of(character),
            bonds=bonds.of(character),
            notes=notes.text if notes else "",
            pictures=Pictures(bytes(portrait.picture), bytes(portrait.avatar))
            if portrait
            else None,
        )

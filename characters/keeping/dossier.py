"""All there is to a hero, away from any table: what is copied, printed and put in a file."""

from dataclasses import dataclass
from typing import Any

from django.http import Http404

from characters.games import Story, heroes_of
from characters.keeping import bonds
from characters.keeping.bonds import NamedBond
from characters.keeping.pictures import Pictures
from characters.models import Character, HeroStory, Portrait, PrivateNotes
from palantir.campaigns import screens


@dataclass(frozen=True)
class Dossier:
    game: str
    hero: Any
    story: Story
    bonds: list[NamedBond]
    notes: str
    pictures: Pictures | None


def hero_of(character: Character) -> Any:
    hero = screens.state_of(character.campaign).heroes.get(character.id)
    if hero is None:
        raise Http404
    return hero


def story_of(character: Character) -> Story:
    """Every line of the game, written or not."""
    story = HeroStory.objects.filter(character=character).first() or HeroStory()
    return {key: story.lines.get(key, "") for key in heroes_of(character.campaign).telling.lines}


def dossier_of(character: Character) -> Dossier:
    with screens.snapshot():
        notes = PrivateNotes.objects.filter(character=character).first()
        portrait = Portrait.objects.filter(character=character).first()
        return Dossier(
            game=character.campaign.game,
            hero=hero_of(character),
            story=story_of(character),
            bonds=bonds.of(character),
            notes=notes.text if notes else "",
            pictures=Pictures(bytes(portrait.picture), bytes(portrait.avatar))
            if portrait
            else None,
        )

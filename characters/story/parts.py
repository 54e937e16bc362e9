"""The parts of the story page. Each is a form that saves alone, and knows what it replaces."""

from dataclasses import fields as dataclass_fields
from dataclasses import replace
from functools import cached_property
from hashlib import blake2s
from typing import Any

from django import forms
from django.http import Http404, QueryDict
from django.utils.translation import gettext_lazy as _
from pydantic_core import to_json

from characters.creation import fields
from characters.creation.wording import worded
from characters.models import Bond, Character, PalantirStory, PrivateNotes
from palantir.campaigns import acts, live, screens
from palantir.campaigns.columns import Shape
from palantir.campaigns.ids import new_id
from palantir.campaigns.models import Campaign, Seat
from palantir.rules import limits
from palantir.rules.palantir import creation, party
from palantir.rules.palantir.book import Background, People
from palantir.rules.palantir.creation import Flaw, Story
from palantir.rules.palantir.hero import Hero
from palantir.rules.step import Command
from palantir.wording.wording import local

STORY = Shape(Story)
LINES = [line.name for line in dataclass_fields(Story)]


class Dossier:
    """All that is written about one hero, read as it is needed."""

    def __init__(self, seat: Seat, character: Character) -> None:
        self.seat, self.character = seat, character

    @cached_property
    def hero(self) -> Hero:
        hero: Hero | None = screens.state_of(self.seat.campaign).heroes.get(self.character.id)
        if hero is None:
            raise Http404
        return hero

    @cached_property
    def story(self) -> Story:
        rows = PalantirStory.objects.filter(character=self.character)
        return STORY.read(rows.values(*LINES).first() or {})

    @cached_property
    def others(self) -> dict[str, Character]:
        heroes = self.seat.campaign.characters.exclude(id=self.character.id)
        return {other.id: other for other in heroes}

    @cached_property
    def bonds(self) -> dict[str, str]:
        return dict(self.character.bonds.values_list("other_id", "text"))

    @property
    def bonds_from_others(self) -> list[Bond]:
        bonds = Bond.objects.filter(other=self.character, character_id__in=self.others)
        return list(bonds.select_related("character").order_by("character__position"))

    @property
    def slots(self) -> range:
        """One for each background, and a blank one while there are fewer than two."""
        return range(len(self.hero.backgrounds) + (len(self.hero.backgrounds) < 2))

    def part(self, name: str, data: QueryDict | None = None) -> "Part":
        kind, _, which = name.partition("-")
        match kind:
            case "name":
                return NamePart(self, name, data)
            case "people":
                return PeoplePart(self, name, data)
            case "past" if which in map(str, self.slots):
                return PastPart(self, name, data)
            case "line" if which in LINES:
                return LinePart(self, name, data)
            case "bond" if which in self.others:
                return BondPart(self, name, data)
            case "notes":
                return NotesPart(self, name, data)
        raise Http404


class Part(forms.Form):
    template = "characters/story/text.html"
    # What goes in the journal is saved when its field is left, not at every pause in the typing.
    journalled = False

    def __init__(self, dossier: Dossier, name: str, data: QueryDict | None) -> None:
        super().__init__(data, auto_id=f"{name}-%s")
        self.dossier, self.name, self.which = dossier, name, name.partition("-")[2]
        self.stored = self.read()

    def read(self) -> Any:
        """Set up the fields, and return what is stored now."""
        raise NotImplementedError

    def write(self, value: Any) -> None:
        raise NotImplementedError

    @property
    def typed(self) -> Any:
        return self.cleaned_data["text"]

    @property
    def in_words(self) -> str:
        return local(self.stored)

    @property
    def version(self) -> str:
        return blake2s(to_json(self.stored), digest_size=8).hexdigest()

    def _text(self, field: forms.Field, stored: Any) -> Any:
        field.initial, self.fields["text"] = stored, field
        return stored


class LinePart(Part):
    def read(self) -> Any:
        return self._text(fields.StoryField(self.which), getattr(self.dossier.story, self.which))

    def clean_text(self) -> Any:
        before = self.dossier.story
        after = replace(before, **{self.which: self.typed})
        if set(creation.contradictions(after)) - set(creation.contradictions(before)):
            raise forms.ValidationError(worded(Flaw("contradiction")))
        return self.typed

    def write(self, value: Any) -> None:
        character = self.dossier.character
        PalantirStory.objects.update_or_create(character=character, defaults={self.which: value})
        live.ping(character.campaign_id)


class BondPart(Part):
    def read(self) -> Any:
        label = _("Bond with %(name)s") % {"name": self.dossier.others[self.which].name}
        return self._text(fields.TextField(label), self.dossier.bonds.get(self.which, ""))

    def write(self, value: str) -> None:
        character = self.dossier.character
        if value:
            character.bonds.update_or_create(other_id=self.which, defaults={"text": value})
        else:
            character.bonds.filter(other_id=self.which).delete()
        live.ping(character.campaign_id)


class NotesPart(Part):
    def read(self) -> Any:
        notes = PrivateNotes.objects.filter(character=self.dossier.character).first()
        field = fields.TextField(_("Notes"), limits.NOTE_LENGTH)
        return self._text(field, notes.text if notes else "")

    def write(self, value: str) -> None:
        character = self.dossier.character
        PrivateNotes.objects.update_or_create(character=character, defaults={"text": value})
        live.ping(character.campaign_id, players=False, seat_id=character.seat_id)


class NamePart(Part):
    journalled = True

    def read(self) -> Any:
        return self._text(fields.name_field(_("Name")), self.dossier.character.name)

    def clean_text(self) -> Any:
        if not self.typed:
            raise forms.ValidationError(worded(Flaw("unnamed")))
        return self.typed

    def write(self, value: str) -> None:
        seat = self.dossier.seat
        rename = Command("rename_hero", {"hero": self.dossier.character.id, "name": value})
        acts.perform(seat=seat, key=new_id(), order=rename)
        Campaign.objects.filter(id=seat.campaign_id, kind=Campaign.Kind.SOLO).update(name=value)


class OriginPart(Part):
    journalled = True
    name_field: str

    @property
    def in_words(self) -> str:
        return local(self.stored.name) if self.stored else ""

    def clean(self) -> None:
        if not self.errors and self.typed and not self.typed.name:
            self.add_error(self.name_field, worded(Flaw("unnamed")))

    def _set_origins(self, people: People | None, past: tuple[Background, ...]) -> None:
        hero = self.dossier.hero.id
        acts.perform(
            seat=self.dossier.seat,
            key=new_id(),
            order=lambda play: party.set_origins(play, play.hero(hero), people, past),
        )


class PeoplePart(OriginPart, fields.PeopleFields):
    template = "characters/story/people.html"
    name_field = "people_name"

    def read(self) -> Any:
        self.show_people(self.dossier.hero.people)
        return self.dossier.hero.people

    @property
    def typed(self) -> People | None:
        return self.chosen_people(self.stored)

    def write(self, value: People | None) -> None:
        self._set_origins(value, self.dossier.hero.backgrounds)


class PastPart(OriginPart, fields.PastFields):
    template = "characters/story/past.html"

    def read(self) -> Any:
        self.slot, self.name_field = int(self.which), f"past{self.which}_name"
        past = dict(enumerate(self.dossier.hero.backgrounds)).get(self.slot)
        self.show_pasts([(self.slot, past)])
        self.fields[f"past{self.slot}"].required = past is not None
        return past

    @property
    def typed(self) -> Background | None:
        return self.chosen_past(self.slot)

    def write(self, value: Background) -> None:
        hero = self.dossier.hero
        before, after = hero.backgrounds[: self.slot], hero.backgrounds[self.slot + 1 :]
        self._set_origins(hero.people, (*before, value, *after))

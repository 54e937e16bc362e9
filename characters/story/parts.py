"""The parts of the story page. Each is a form that saves alone, and knows what it replaces."""

from functools import cached_property
from hashlib import blake2s
from typing import Any

from django import forms
from django.http import Http404, QueryDict
from django.utils.translation import gettext_lazy as _
from pydantic_core import to_json

from characters import fields
from characters.games import Story, heroes_of
from characters.keeping.dossier import hero_of, story_of
from characters.models import Bond, Character, HeroStory, PrivateNotes
from palantir.campaigns import acts, live
from palantir.campaigns.ids import new_id
from palantir.campaigns.models import Campaign, Seat
from palantir.rules import limits
from palantir.rules.step import Command
from palantir.web.fields import ProseField
from palantir.wording.wording import local


class StoryPage:
    """All that is written about one hero, read as it is needed."""

    def __init__(self, seat: Seat, character: Character) -> None:
        self.seat, self.character = seat, character
        self.telling = heroes_of(seat.campaign).telling

    @cached_property
    def hero(self) -> Any:
        return hero_of(self.character)

    @cached_property
    def story(self) -> Story:
        return story_of(self.character)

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

    def part(self, name: str, data: QueryDict | None = None) -> "Part":
        kind, _, which = name.partition("-")
        match kind:
            case "name":
                return NamePart(self, name, data)
            case "line" if which in self.telling.lines:
                return LinePart(self, name, data)
            case "bond" if which in self.others:
                return BondPart(self, name, data)
            case "notes":
                return NotesPart(self, name, data)
        if origin := self.telling.origins(self.hero).get(name):
            return origin(self, name, data)
        raise Http404


class Part(forms.Form):
    template = "characters/story/text.html"
    # What goes in the journal is saved when its field is left, not at every pause in the typing.
    journalled = False

    def __init__(self, page: StoryPage, name: str, data: QueryDict | None) -> None:
        super().__init__(data, auto_id=f"{name}-%s")
        self.page, self.name, self.which = page, name, name.partition("-")[2]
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
        line = self.page.telling.lines[self.which]
        return self._text(fields.StoryField(line), self.page.story[self.which])

    def clean_text(self) -> Any:
        before, contradictions = self.page.story, self.page.telling.contradictions
        if set(contradictions({**before, self.which: self.typed})) - set(contradictions(before)):
            raise forms.ValidationError(_("This cannot both fit and not fit. Choose another."))
        return self.typed

    def write(self, value: Any) -> None:
        character, lines = self.page.character, {**self.page.story, self.which: value}
        HeroStory.objects.update_or_create(character=character, defaults={"lines": lines})
        live.ping(character.campaign_id)


class BondPart(Part):
    def read(self) -> Any:
        label = _("Bond with %(name)s") % {"name": self.page.others[self.which].name}
        return self._text(ProseField(label), self.page.bonds.get(self.which, ""))

    def write(self, value: str) -> None:
        character = self.page.character
        if value:
            character.bonds.update_or_create(other_id=self.which, defaults={"text": value})
        else:
            character.bonds.filter(other_id=self.which).delete()
        live.ping(character.campaign_id)


class NotesPart(Part):
    def read(self) -> Any:
        notes = PrivateNotes.objects.filter(character=self.page.character).first()
        field = ProseField(_("Notes"), limits.NOTE_LENGTH)
        return self._text(field, notes.text if notes else "")

    def write(self, value: str) -> None:
        character = self.page.character
        PrivateNotes.objects.update_or_create(character=character, defaults={"text": value})
        live.ping(character.campaign_id, players=False, seat_id=character.seat_id)


class NamePart(Part):
    journalled = True

    def read(self) -> Any:
        return self._text(fields.name_field(_("Name")), self.page.character.name)

    def clean_text(self) -> Any:
        if not self.typed:
            raise forms.ValidationError(_("Type a name."))
        return self.typed

    def write(self, value: str) -> None:
        seat = self.page.seat
        rename = Command("rename_hero", {"hero": self.page.character.id, "name": value})
        acts.perform(seat=seat, key=new_id(), order=rename)
        Campaign.objects.filter(id=seat.campaign_id, kind=Campaign.Kind.SOLO).update(name=value)

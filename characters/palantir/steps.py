"""One form for each step. A form takes half-made choices: the rules say when they will do."""

from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from characters.creation.workshop import Workshop
from characters.fields import StoryField, name_field
from characters.palantir import fields
from characters.palantir.wording import ATTRIBUTE_USES, LINES
from palantir.rules.names import matches
from palantir.rules.palantir import checks
from palantir.rules.palantir.book import Shelf, Ware
from palantir.rules.palantir.creation.draft import (
    MOST_IN_ONE,
    STARTING_TALENTS,
    STORY_LINES,
    Draft,
    Stage,
)
from palantir.rules.palantir.creation.origins import BOOK_PASTS, Origins
from palantir.rules.palantir.creation.story import STORY_TABLES
from palantir.rules.palantir.hero import threshold
from palantir.rules.palantir.terms import Attribute
from palantir.web.fields import NO_SUGGESTIONS, ProseField

MOST_OF_A_WARE = 99


class StepForm(forms.Form):
    def __init__(
        self, data: QueryDict | None, draft: Draft, workshop: Workshop, origins: Origins
    ) -> None:
        super().__init__(data)
        self.workshop, self.origins = workshop, origins
        self.show(draft)

    def show(self, draft: Draft) -> None:
        """Put the draft's choices in the fields."""
        raise NotImplementedError

    def applied(self, draft: Draft) -> Draft:
        raise NotImplementedError


class PeopleStep(StepForm, fields.PeopleFields):
    def show(self, draft: Draft) -> None:
        self.show_people(draft.people, self.origins)

    def applied(self, draft: Draft) -> Draft:
        return replace(draft, people=self.chosen_people(draft.people))


class BackgroundsStep(StepForm, fields.PastFields):
    def show(self, draft: Draft) -> None:
        self.show_pasts(enumerate(draft.backgrounds), self.origins)
        self.dice = {table: self.origins.die(table) for table in BOOK_PASTS}

    def applied(self, draft: Draft) -> Draft:
        return replace(draft, backgrounds=(self.chosen_past(0), self.chosen_past(1)))


class TraitsStep(StepForm):
    lines = STORY_LINES[Stage.TRAITS]

    def show(self, draft: Draft) -> None:
        rows = self.origins.rows
        for line in self.lines:
            on_offer = rows[STORY_TABLES[line]]
            self.fields[line] = StoryField(replace(LINES[line], ideas=on_offer))
            self.fields[line].initial = getattr(draft.story, line)

    def applied(self, draft: Draft) -> Draft:
        return draft.telling(**{line: self.cleaned_data[line] for line in self.lines})


class AttributesStep(StepForm):
    tiles = [
        {"score": score, "chance": checks.chance(score, threshold(score))}
        for score in range(MOST_IN_ONE + 1)
    ]
    uses = ATTRIBUTE_USES

    def show(self, draft: Draft) -> None:
        scores = [(tile["score"], tile["score"]) for tile in self.tiles]
        for attribute in Attribute:
            self.fields[attribute] = forms.TypedChoiceField(
                choices=scores, coerce=int, initial=draft.scores[attribute], required=False
            )

    def applied(self, draft: Draft) -> Draft:
        return replace(draft, scores={each: self.cleaned_data[each] or 0 for each in Attribute})


class TalentsStep(StepForm):
    due = STARTING_TALENTS

    def show(self, draft: Draft) -> None:
        self.on_offer = self.origins.house.every_talent.items()
        self.fields["talents"] = fields.talents_field(self.origins.house)
        self.fields["talents"].initial = draft.talents

    def applied(self, draft: Draft) -> Draft:
        return replace(draft, talents=tuple(dict.fromkeys(self.cleaned_data["talents"])))


class ArcStep(TraitsStep):
    lines = STORY_LINES[Stage.ARC]

    def show(self, draft: Draft) -> None:
        super().show(draft)
        self.companions = self.workshop.companions
        for other in self.companions:
            bond = ProseField(_("Bond with %(name)s") % {"name": other.name})
            bond.initial = draft.bonds.get(other.id)
            self.fields[f"bond_{other.id}"] = bond

    def applied(self, draft: Draft) -> Draft:
        bonds = {other.id: self.cleaned_data[f"bond_{other.id}"] for other in self.companions}
        return replace(super().applied(draft), bonds=draft.bonds | bonds)


@dataclass(frozen=True)
class Stall:
    """One ware in the shop, for a template."""

    ware: Ware
    count: forms.BoundField
    shown: bool


class EquipmentStep(StepForm):
    search = forms.CharField(
        label=_("Search the shop"),
        required=False,
        widget=forms.SearchInput(NO_SUGGESTIONS),
    )

    def show(self, draft: Draft) -> None:
        self.catalogue = self.origins.house.catalogue
        for key in self.catalogue:
            self.fields[key] = forms.IntegerField(
                min_value=0, max_value=MOST_OF_A_WARE, required=False, initial=draft.basket.get(key)
            )

    def applied(self, draft: Draft) -> Draft:
        basket = {key: count for key in self.catalogue if (count := self.cleaned_data[key])}
        return replace(draft, basket=basket)

    def shelves(self) -> list[dict[str, Any]]:
        """A search only hides the other wares, so that their counts are still sent."""
        query = self["search"].value() or ""
        stalls = [
            Stall(ware, self[key], matches(query, ware.name) or key in self.errors)
            for key, ware in self.catalogue.items()
        ]
        shelves = []
        for shelf in Shelf:
            stocked = [stall for stall in stalls if stall.ware.shelf is shelf]
            shown = any(stall.shown for stall in stocked)
            unfolded = query or any(stall.count.errors for stall in stocked)
            shelves.append({"name": shelf, "stalls": stocked, "shown": shown, "open": unfolded})
        return shelves

    @property
    def found_nothing(self) -> bool:
        query = self["search"].value() or ""
        return not any(matches(query, ware.name) for ware in self.catalogue.values())


class NameStep(StepForm):
    name = name_field(_("Your hero’s name"))
    level = fields.LevelField(
        _("Starting level"),
        _("A replacement hero gets that level’s XP, and takes each level on their sheet."),
    )

    def show(self, draft: Draft) -> None:
        self.initial = {"name": draft.name, "level": draft.level}

    def applied(self, draft: Draft) -> Draft:
        return replace(draft, **self.cleaned_data)


FORMS: dict[Stage, type[StepForm]] = {
    Stage.PEOPLE: PeopleStep,
    Stage.BACKGROUNDS: BackgroundsStep,
    Stage.TRAITS: TraitsStep,
    Stage.ATTRIBUTES: AttributesStep,
    Stage.TALENTS: TalentsStep,
    Stage.ARC: ArcStep,
    Stage.EQUIPMENT: EquipmentStep,
    Stage.NAME: NameStep,
}

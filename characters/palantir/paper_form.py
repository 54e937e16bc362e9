"""The one page that takes a hero from paper. Only what could not be stored is an error."""

from collections import defaultdict
from functools import cached_property
from typing import Any

from django import forms
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext_lazy as _

from characters.fields import StoryField, name_field
from characters.games import Story
from characters.palantir import fields
from characters.palantir.wording import LINES, worded
from palantir.rules import limits
from palantir.rules.palantir.creation import paper
from palantir.rules.palantir.creation.flaws import Flaw
from palantir.rules.palantir.creation.inventory import Reading, read_list
from palantir.rules.palantir.creation.origins import Origins
from palantir.rules.palantir.creation.story import STORY_TABLES
from palantir.rules.palantir.hero import HIGHEST_SCORE
from palantir.rules.palantir.terms import Attribute
from palantir.web.fields import NO_SUGGESTIONS, ProseField
from palantir.wording.palantir.terms import TERMS

LIST_LENGTH = 20_000


def _number(label: Any, most: int = limits.NUMBER) -> forms.IntegerField:
    # A number input would send nothing for "12 c", and the mistake would pass for a blank.
    box = forms.TextInput({"inputmode": "numeric", **NO_SUGGESTIONS})
    return forms.IntegerField(label=label, min_value=0, max_value=most, required=False, widget=box)


class PaperForm(fields.PeopleFields, fields.PastFields):
    name = name_field(_("Your hero’s name"))
    level = fields.LevelField(TERMS["level"])
    xp = _number(TERMS["xp"])
    endurance = _number(TERMS["endurance"])
    max_endurance = _number(_("Maximum"))
    bravery = _number(TERMS["bravery"])
    coins = _number(TERMS["coins"], limits.COINS)
    wounded = forms.BooleanField(label=TERMS["wounded"], required=False)
    poisoned = forms.BooleanField(label=TERMS["poisoned"], required=False)
    hungry = forms.BooleanField(label=TERMS["hungry"], required=False)
    inventory = ProseField(_("Paste or type the list"), LIST_LENGTH)

    def __init__(
        self, data: "MultiValueDict[str, str]", origins: Origins, *, final: bool = False
    ) -> None:
        super().__init__(data)
        self.sent, self.final = data, final
        self.on_offer = origins.house.every_talent.items()
        self.fields["talents"] = fields.talents_field(origins.house)
        self.show_people(None, origins)
        self.show_pasts([(0, None), (1, None)], origins)
        for attribute in Attribute:
            self.fields[attribute] = _number(TERMS[f"short_{attribute}"], HIGHEST_SCORE)
        for line in STORY_TABLES:
            self.fields[line] = StoryField(LINES[line])

    def clean_inventory(self) -> tuple[Reading, ...]:
        readings = tuple(read_list(self.cleaned_data["inventory"]))
        if sum(reading.copies for reading in readings if reading.item) > limits.ITEMS:
            too_many = Flaw("too_many_items", details={"most": limits.ITEMS})
            raise forms.ValidationError(worded(too_many))
        return readings

    def clean(self) -> None:
        if not self.final:
            return
        named = {"name": True, "people_name": self.cleaned_data.get("people") == fields.OWN}
        for slot in self.slots:
            named[f"past{slot}_name"] = self.cleaned_data.get(f"past{slot}") == fields.OWN
        for name, needed in named.items():
            if needed and self.cleaned_data.get(name) == "":
                self.add_error(name, worded(Flaw("unnamed")))

    @property
    def typed(self) -> dict[str, list[str]]:
        """All that was typed, mistakes included, as the database can hold it."""
        return {
            name: [value.replace("\0", "")[: 2 * LIST_LENGTH] for value in self.sent.getlist(name)]
            for name in self.fields
        }

    @cached_property
    def sheet(self) -> paper.Paper:
        """As far as it can be read: a field in error counts as blank."""
        self.is_valid()
        read = self.cleaned_data
        plain = ("level", "xp", "endurance", "max_endurance", "bravery", "inventory")
        ticked = ("wounded", "poisoned", "hungry")
        return paper.Paper(
            name=read.get("name", ""),
            scores={attribute: read.get(attribute) or 0 for attribute in Attribute},
            coins=read.get("coins") or 0,
            people=self.chosen_people(),
            backgrounds=tuple(filter(None, map(self.chosen_past, self.slots))),
            talents=self.origins.house.talents_among(read.get("talents", ())),
            **{name: read[name] for name in (*plain, *ticked) if name in read},
        )

    @property
    def story(self) -> Story:
        return {line: self.cleaned_data[line] for line in LINES}

    @cached_property
    def warnings(self) -> dict[str, list[str]]:
        """By the part of the page that they concern. A part not yet begun has none."""
        sheet, found = self.sheet, defaultdict(list)
        waiting = {"scores": not any(sheet.scores.values()), "talents": not sheet.talents}
        for flaw in paper.warnings(sheet):
            if not (waiting.get(flaw.about) and not sheet.inventory):
                found[flaw.about].append(worded(flaw))
        return dict(found)

    @property
    def scores(self) -> list[forms.BoundField]:
        return [self[attribute] for attribute in Attribute]

    @property
    def essences(self) -> list[forms.BoundField]:
        return [self[name] for name in ("endurance", "max_endurance", "bravery", "coins")]

    @property
    def conditions(self) -> list[forms.BoundField]:
        return [self[name] for name in ("wounded", "poisoned", "hungry")]

    @property
    def lines(self) -> list[forms.BoundField]:
        return [self[line] for line in STORY_TABLES]

"""The one page that takes a hero from paper. Only what could not be stored is an error."""

from collections import defaultdict
from functools import cached_property

from django import forms
from django.utils.translation import gettext_lazy as _

from characters.creation.paper import LIST_LENGTH, Transcript
from characters.creation.workshop import Workshop
from characters.fields import StoryField, name_field, number_field
from characters.games import Story
from characters.palantir import fields
from characters.palantir.wording import LINES, worded
from palantir.rules import limits
from palantir.rules.palantir.creation import paper
from palantir.rules.palantir.creation.flaws import Flaw
from palantir.rules.palantir.creation.inventory import Reading, read_list
from palantir.rules.palantir.creation.origins import Origins
from palantir.rules.palantir.creation.story import STORY_TABLES
from palantir.rules.palantir.hero import HIGHEST_SCORE, Hero
from palantir.rules.palantir.terms import Attribute
from palantir.web.fields import ProseField
from palantir.wording.palantir.terms import TERMS


class PaperForm(fields.PeopleFields, fields.PastFields, Transcript):
    name = name_field(_("Your hero’s name"))
    level = fields.LevelField(TERMS["level"])
    xp = number_field(TERMS["xp"])
    endurance = number_field(TERMS["endurance"])
    bravery = number_field(TERMS["bravery"])
    coins = number_field(TERMS["coins"], limits.COINS)
    wounded = forms.BooleanField(label=TERMS["wounded"], required=False)
    poisoned = forms.BooleanField(label=TERMS["poisoned"], required=False)
    hungry = forms.BooleanField(label=TERMS["hungry"], required=False)
    inventory = ProseField(_("Paste or type the list"), LIST_LENGTH)

    def __init__(self, workshop: Workshop, origins: Origins) -> None:
        super().__init__(workshop)
        self.on_offer = origins.house.every_talent.items()
        self.fields["talents"] = fields.talents_field(origins.house)
        self.show_people(None, origins)
        self.show_pasts([(0, None), (1, None)], origins)
        for attribute in Attribute:
            self.fields[attribute] = number_field(TERMS[f"short_{attribute}"], HIGHEST_SCORE)
        for line in STORY_TABLES:
            self.fields[line] = StoryField(LINES[line])

    def clean_inventory(self) -> tuple[Reading, ...]:
        readings = tuple(read_list(self.cleaned_data["inventory"], self.origins.house.wares))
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

    @cached_property
    def sheet(self) -> paper.Paper:
        """As far as it can be read: a field in error counts as blank."""
        self.is_valid()
        read = self.cleaned_data
        plain = ("level", "xp", "endurance", "bravery", "inventory")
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
    def hero(self) -> Hero:
        return paper.hero_from(self.sheet, id="new")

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
        """An empty box shows what the rules will put there."""
        hero, names = self.hero, ("endurance", "bravery", "coins")
        for name in names:
            self.fields[name].widget.attrs["placeholder"] = getattr(hero, name)
        return [self[name] for name in names]

    @property
    def conditions(self) -> list[forms.BoundField]:
        return [self[name] for name in ("wounded", "poisoned", "hungry")]

    @property
    def lines(self) -> list[forms.BoundField]:
        return [self[line] for line in STORY_TABLES]

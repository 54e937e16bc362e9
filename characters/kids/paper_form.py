"""The one page that takes a hero of 2d6 Adventures from paper."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from characters.creation.paper import LIST_LENGTH, Transcript
from characters.creation.workshop import Workshop
from characters.fields import name_field, number_field
from palantir.campaigns.ids import new_id
from palantir.campaigns.problems import said
from palantir.rules import limits
from palantir.rules.kids import levels, notation
from palantir.rules.kids.creation import paper
from palantir.rules.kids.hero import MOST_LANGUAGES, MOST_SPELLS, TOP_LEVEL, Hero
from palantir.rules.kids.items import Item
from palantir.rules.kids.schools import RING, School
from palantir.rules.kids.table import Table
from palantir.rules.kids.terms import HIGHEST, MOST_XP, SKILLS, Characteristic, Skill
from palantir.rules.names import folded
from palantir.rules.refusal import Refusal
from palantir.web.fields import ProseField
from palantir.wording.kids.terms import TERMS

Row = tuple[forms.BoundField, forms.BoundField]


def _school_field(none: Any) -> forms.ChoiceField:
    choices = [("", none), *((school, TERMS[school]) for school in RING)]
    return forms.ChoiceField(label=_("School"), required=False, choices=choices)


class PaperForm(Transcript):
    name = name_field(_("Your hero’s name"))
    level = number_field(TERMS["level"], TOP_LEVEL, least=1)
    xp = number_field(TERMS["xp"], MOST_XP)
    max_hit_points = number_field(TERMS["hit_points"], least=1)
    hit_points = number_field(_("Hit points left"))
    coins = number_field(TERMS["coins"], limits.COINS)
    native_tongue = name_field(TERMS["native_tongue"])
    school = _school_field(_("No magic"))
    things = ProseField(_("Paste or type the list"), LIST_LENGTH)

    def __init__(self, workshop: Workshop, table: Table) -> None:
        super().__init__(workshop)
        self.table = table
        for ability in (*Characteristic, *Skill):
            self.fields[ability] = number_field(TERMS[ability], HIGHEST)
        self.languages = [self._language(row) for row in self._rows("language", MOST_LANGUAGES)]
        self.spells = [self._spell(row) for row in self._rows("spell", MOST_SPELLS)]

    def _rows(self, name: str, most: int) -> range:
        """Those in use, and an empty one."""
        used = [row + 1 for row in range(most) if self.sent.get(f"{name}_{row}")]
        return range(min(most, max(used, default=0) + 1))

    def _row(self, **fields: forms.Field) -> Row:
        self.fields |= fields
        first, second = fields
        return self[first], self[second]

    def _language(self, row: int) -> Row:
        name, stars = name_field(_("Language")), number_field(_("Levels"), HIGHEST)
        return self._row(**{f"language_{row}": name, f"levels_{row}": stars})

    def _spell(self, row: int) -> Row:
        name, school = name_field(_("Spell")), _school_field(_("The hero’s"))
        name.widget.attrs["list"] = "spell-book"
        return self._row(**{f"spell_{row}": name, f"school_{row}": school})

    def clean_things(self) -> list[Item]:
        things = notation.things_in(self.cleaned_data["things"])
        if len(things) > limits.ITEMS:
            raise forms.ValidationError(said(Refusal("too_many_items", most=limits.ITEMS), "kids"))
        if any(len(thing.name) > limits.NAME_LENGTH for thing in things):
            raise forms.ValidationError(
                gettext("One of these is too long. Write one thing a line.")
            )
        return things

    def clean(self) -> None:
        read = self.cleaned_data
        if self.final and read.get("name") == "":
            self.add_error("name", gettext("Every hero needs a name."))
        for name, stars in self.languages:
            language = read.get(name.name)
            if language and folded(language) == folded(read.get("native_tongue", "")):
                self.add_error(name.name, said(Refusal("native_already"), "kids"))
            elif language == "" and read.get(stars.name):
                self.add_error(name.name, gettext("Which language?"))
        for name, school in self.spells:
            if read.get(name.name) and not (read.get(school.name) or read.get("school")):
                self.add_error(name.name, gettext("Which school?"))

    @cached_property
    def hero(self) -> Hero:
        self.is_valid()
        read = self.cleaned_data
        hero = paper.blank_hero(read.get("level"), read.get("xp"))
        for name in ("name", *Characteristic, "max_hit_points", "coins", "native_tongue"):
            setattr(hero, name, read.get(name) or getattr(hero, name))
        left = read.get("hit_points")
        hero.hit_points = hero.max_hit_points if left is None else min(left, hero.max_hit_points)
        hero.items = tuple(read.get("things", ()))
        hero.skills = {skill: read[skill] for skill in Skill if read.get(skill)}
        for language, stars in self.languages:
            if read.get(language.name):
                levels.set_language(hero, read[language.name], read.get(stars.name) or 1)
        hero.school = School(read["school"]) if read.get("school") else None
        for name_of, school_of in self.spells:
            if read.get(name_of.name):
                school = School(read.get(school_of.name) or read["school"])
                spell = paper.spell_named(self.table, read[name_of.name], school, new_id())
                hero.spells += () if hero.knows(spell) else (spell,)
        return hero

    @property
    def counts(self) -> list[forms.BoundField]:
        return [self[name] for name in ("level", "xp", "coins", "max_hit_points", "hit_points")]

    @property
    def families(self) -> list[tuple[forms.BoundField, list[tuple[forms.BoundField, int]]]]:
        return [
            (self[base], [(self[skill], self.hero.value(skill)) for skill in skills])
            for base, skills in SKILLS.items()
        ]

    @property
    def warnings(self) -> Iterator[str]:
        """None on skills until they are begun. Too many stars mean that totals were copied."""
        most = self.hero.max_hit_points
        if (self.cleaned_data.get("hit_points") or 0) > most:
            yield gettext("Hit points stop at this hero’s maximum: %(most)s.") % {"most": most}
        given, due = paper.skill_levels(self.hero), paper.skill_levels_due(self.hero)
        if given and not paper.characteristics_are_possible(self.hero):
            yield gettext("Strength, agility and intelligence each start between 2 and 12.")
        if given and given != due:
            warning = gettext("Stars so far: %(given)s. A hero of this level has %(due)s.")
            yield warning % {"given": given, "due": due}

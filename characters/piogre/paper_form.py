"""A PIOGRE hero, as typed from paper."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from characters.creation.paper import Transcript
from characters.creation.workshop import Workshop
from characters.fields import name_field, number_field
from palantir.rules import limits
from palantir.rules.piogre import granting, heroism, skills, traits
from palantir.rules.piogre.book import MOST_SKILLS, MOST_TRAITS
from palantir.rules.piogre.characters import TOP_LEVEL, Hero
from palantir.rules.piogre.creation import paper
from palantir.rules.piogre.sheet import MOST_WOUNDS, Wound
from palantir.rules.piogre.table import Options
from palantir.rules.piogre.terms import CHARACTERISTIC_POINTS, HIGHEST, Intention
from palantir.rules.piogre.traits import Kind, Trait
from palantir.rules.refusal import Refusal
from palantir.web.fields import ListField, ThingsField
from palantir.wording.piogre import WORDING
from palantir.wording.piogre.terms import TERMS
from palantir.wording.wording import local

ODDITIES = {
    "characteristics": _("Body and mind add up to 3, unless a level has added to them."),
    "skills": _("By the book, a skill stops at 2."),
}


def _choice(label: Any, names: dict[Any, Any]) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices={"": "—", **names}, required=False)


def _rank(label: Any) -> forms.IntegerField:
    field = number_field(label, HIGHEST, least=1)
    field.widget.attrs["placeholder"] = 1
    return field


class PaperForm(Transcript):
    """Skills and traits are rows: a choice, a few words and a number. The last one is blank."""

    name = name_field(_("Your hero’s name"))
    species = name_field(_("Name of the species"))
    level = number_field(TERMS["level"], TOP_LEVEL, least=1)
    body = number_field(TERMS["body"], HIGHEST)
    mind = number_field(TERMS["mind"], HIGHEST)
    endurance = number_field(TERMS["endurance"])
    heroism = number_field(TERMS["heroism"], HIGHEST)
    instincts = forms.TypedMultipleChoiceField(
        choices=[(each, TERMS[each]) for each in Intention],
        coerce=Intention,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    items = ThingsField(_("Equipment"), limits.ITEMS)
    wounds = ListField(_("Wounds"), MOST_WOUNDS)
    feats = ListField(_("Heroic actions"), TOP_LEVEL - 1, length=limits.LINE_LENGTH)

    def __init__(self, workshop: Workshop, options: Options) -> None:
        super().__init__(workshop)
        self.options = options
        kinds = traits.offered(tuple(Kind), options.rules)
        listed = {key: local(skill.name) for key, skill in options.skills.items()}
        self.skill_rows = self._rows("skill", MOST_SKILLS)
        for row in self.skill_rows:
            self.fields[row] = _choice(_("Skill"), listed)
            self.fields[f"{row}_words"] = name_field(_("Domain"))
            self.fields[f"{row}_number"] = _rank(TERMS["points"])
        self.trait_rows = self._rows("trait", MOST_TRAITS)
        for row in self.trait_rows:
            self.fields[row] = _choice(_("Trait"), {kind: TERMS[kind] for kind in kinds})
            self.fields[f"{row}_words"] = name_field(_("In a few words"))
            self.fields[f"{row}_number"] = _rank(TERMS["x"])

    def _rows(self, prefix: str, most: int) -> list[str]:
        rows = [f"{prefix}{place}" for place in range(most)]
        last = max((place for place, row in enumerate(rows) if self.data.get(row)), default=-1)
        return rows[: last + 2]

    def _filled(self, rows: list[str]) -> Iterator[tuple[str, str, str, int]]:
        read = self.cleaned_data
        for row in filter(read.get, rows):
            yield row, read[row], read.get(f"{row}_words", ""), read.get(f"{row}_number") or 1

    def _lacks(self, field: str, refusal: Refusal) -> None:
        """While the page is being filled in, a blank is no mistake."""
        if self.final and field not in self.errors:
            self.add_error(field, WORDING.why(refusal))

    @property
    def hero(self) -> Hero:
        self.is_valid()
        return self._hero

    def clean(self) -> None:
        read = {name: value for name, value in self.cleaned_data.items() if value is not None}
        body = read.get("body", max(0, CHARACTERISTIC_POINTS - read.get("mind", 1)))
        self._hero = hero = Hero(
            id="new",
            name=read.get("name", ""),
            species=read.get("species", ""),
            level=read.get("level", 1),
            body=body,
            mind=read.get("mind", max(0, CHARACTERISTIC_POINTS - body)),
            instincts=tuple(dict.fromkeys(read.get("instincts", ()))),
            items=tuple(map(paper.item_in, read.get("items", ()))),
            wounds=tuple(Wound("new", name) for name in read.get("wounds", ())),
            gains=tuple(map(paper.feat_in, read.get("feats", ()))),
            rules=self.options.rules,
        )
        if not hero.name:
            self._lacks("name", Refusal("required"))
        self._add_skills(hero)
        self._add_traits(hero)
        hero.endurance = min(read.get("endurance", hero.max_endurance), hero.max_endurance)
        hero.heroism = read.get("heroism", heroism.at_first(hero))
        for name in ("level", "body", "mind", "endurance", "heroism"):
            self.fields[name].widget.attrs["placeholder"] = getattr(hero, name)

    def _add_skills(self, hero: Hero) -> None:
        for row, key, domain, points in self._filled(self.skill_rows):
            try:
                skills.train(hero, skills.chosen(self.options.skills[key], domain, points))
            except Refusal as refusal:
                self._lacks(f"{row}_words", refusal)

    def _add_traits(self, hero: Hero) -> None:
        held: dict[str, Trait] = {}
        for row, kind, name, x in self._filled(self.trait_rows):
            try:
                trait = granting.trait_of(Kind(kind), name, hero.rules)
                held[trait.ref] = replace(trait, x=min(x, trait.top))
            except Refusal as refusal:
                self._lacks(f"{row}_words", refusal)
        hero.traits = tuple(held.values())

    def _shown(self, row: str, *, words: bool, number: bool) -> dict[str, Any]:
        return {
            "choice": self[row],
            "words": self[f"{row}_words"] if words else None,
            "number": self[f"{row}_number"] if number else None,
        }

    @property
    def skill_lines(self) -> Iterator[dict[str, Any]]:
        for row in self.skill_rows:
            skill = self.options.skills.get(self.data.get(row, ""))
            yield self._shown(row, words=bool(skill and skill.has_domain), number=bool(skill))

    @property
    def trait_lines(self) -> Iterator[dict[str, Any]]:
        for row in self.trait_rows:
            kind = self.data.get(row)
            yield self._shown(row, words=kind in traits.NAMED, number=kind in traits.NUMBERED)

    @property
    def warnings(self) -> dict[str, list[Any]]:
        return {about: [ODDITIES[about]] for about in paper.oddities(self.hero)}

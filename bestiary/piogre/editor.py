"""The editor of a PIOGRE adversary."""

from dataclasses import replace
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from bestiary.editor import CreatureForm
from palantir.rules import limits
from palantir.rules.piogre import traits
from palantir.rules.piogre.book import SKILLS, THREATS, Adversary, Training, trained
from palantir.rules.piogre.terms import DEFENCE, HIGHEST, Intention
from palantir.rules.piogre.traits import Kind, Trait
from palantir.rules.piogre.words import recognised
from palantir.web.fields import ListField, ProseField
from palantir.wording.piogre.glossary import TRAITS
from palantir.wording.piogre.terms import TERMS
from palantir.wording.wording import local

MOST_SKILLS = 20
MOST_OF_A_KIND = 6

LASTING = [kind for kind in traits.LASTING if kind is not Kind.INTRINSIC]
RANKED = [kind for kind in LASTING if kind in traits.NUMBERED]
LISTED = [kind for kind in LASTING if kind in traits.NAMED]
TICKED = [kind for kind in LASTING if kind not in (*RANKED, *LISTED)]


def _number(code: str, least: int = 0, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(label=TERMS[code], min_value=least, max_value=HIGHEST, **options)


def _ticks(codes: Any, coerce: Any) -> forms.TypedMultipleChoiceField:
    choices = [(code, TERMS[code]) for code in codes]
    return forms.TypedMultipleChoiceField(
        choices=choices, coerce=coerce, required=False, widget=forms.CheckboxSelectMultiple
    )


class SkillForm(forms.Form):
    skill = forms.ChoiceField(
        label=_("Skill"), choices=lambda: [(key, local(each.name)) for key, each in SKILLS.items()]
    )
    domain = forms.CharField(label=_("Domain"), required=False, max_length=limits.NAME_LENGTH)
    points = _number("points", 1, initial=1)

    def clean(self) -> None:
        skill = SKILLS.get(self.cleaned_data.get("skill", ""))
        if skill and skill.has_domain and self.cleaned_data.get("domain") == "":
            self.add_error("domain", _("{name} needs a domain.").format(name=local(skill.name)))

    def training(self) -> Training:
        typed = self.cleaned_data
        return trained(SKILLS[typed["skill"]], typed["domain"], typed["points"])


Skills = forms.formset_factory(
    SkillForm, extra=0, can_delete=True, max_num=MOST_SKILLS, validate_max=True
)


class AdversaryForm(CreatureForm):
    body = _number("body")
    mind = _number("mind")
    endurance = _number("endurance", 1)
    body_defence = _number("body_defence", DEFENCE)
    mind_defence = _number("mind_defence", DEFENCE)
    text = ProseField(_("Description"))
    instincts = _ticks(Intention, Intention)
    ticked = _ticks(TICKED, Kind)

    def __init__(self, data: QueryDict | None, *, creature: Adversary, revision: str = "") -> None:
        super().__init__(data, creature=creature, revision=revision)
        self.initial["ticked"] = [trait.kind for trait in creature.traits if trait.kind in TICKED]
        for kind in RANKED:
            rank = sum(trait.x for trait in creature.traits if trait.kind is kind)
            self.fields[kind] = _number(kind, required=False, initial=rank, help_text=TRAITS[kind])
        for kind in LISTED:
            names = ", ".join(local(trait.name) for trait in creature.traits if trait.kind is kind)
            self.fields[kind] = ListField(TERMS[kind], MOST_OF_A_KIND, separator=",")
            self.fields[kind].widget, self.initial[kind] = forms.TextInput(), names
        rows = [
            {"skill": each.skill.key, "domain": local(each.domain), "points": each.points}
            for each in creature.skills
        ]
        self.skills = Skills(data, prefix="skills", initial=rows if data is None else None)

    @property
    def sections(self) -> dict[str, list[forms.BoundField]]:
        numbers = ("body", "mind", "endurance", "body_defence", "mind_defence")
        names = {"numbers": numbers, "ranked": RANKED, "listed": LISTED}
        return {section: [self[name] for name in each] for section, each in names.items()}

    def is_valid(self) -> bool:
        return all([super().is_valid(), self.skills.is_valid()])

    def creature(self) -> Adversary:
        typed = self.cleaned_data
        rows = [row for row in self.skills if row.cleaned_data and not row.cleaned_data["DELETE"]]
        held = (
            *map(Trait, typed["ticked"]),
            *(Trait(kind, x=typed[kind]) for kind in RANKED if typed[kind]),
            *(Trait(kind, recognised(name, THREATS)) for kind in LISTED for name in typed[kind]),
        )
        described: Adversary = super().creature()
        return replace(
            described,
            skills=tuple({each.ref: each for each in map(SkillForm.training, rows)}.values()),
            traits=tuple({each.ref: each for each in held}.values()),
            instincts=tuple(dict.fromkeys(typed["instincts"])),
        )

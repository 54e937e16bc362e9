"""The bestiary's filter, and the creature editor."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from bestiary.abilities import AbilityForm, rows_for
from bestiary.entries import Source
from bestiary.fields import DAMAGE_TYPES, ProseField
from palantir.accounts.forms import NameField
from palantir.rules import limits
from palantir.rules.palantir import designing
from palantir.rules.palantir.book import Creature
from palantir.rules.palantir.terms import DamageType
from palantir.wording.wording import local

MOST_ABILITIES = 20


class FilterForm(forms.Form):
    words = forms.CharField(label=_("Search"), required=False, widget=forms.SearchInput)
    level = forms.TypedChoiceField(label=_("Level"), required=False, coerce=int, empty_value=None)
    source = forms.ChoiceField(
        label=_("Source"), required=False, choices=[("", _("Any")), *Source.choices]
    )

    def __init__(self, data: QueryDict, *, levels: set[int]) -> None:
        super().__init__(data)
        choices = [("", _("Any")), *((level, level) for level in sorted(levels))]
        self.fields["level"].choices = choices  # type: ignore[attr-defined]


Abilities = forms.formset_factory(
    AbilityForm, extra=0, can_delete=True, max_num=MOST_ABILITIES, validate_max=True
)


class CreatureForm(forms.Form):
    name = NameField(label=_("Name"))
    level = forms.IntegerField(label=_("Level"), min_value=1, max_value=20)
    endurance = forms.IntegerField(
        label=_("Endurance"), min_value=1, max_value=limits.NUMBER - max(designing.ARMOURS)
    )
    armour = forms.IntegerField(label=_("Armour"), min_value=0, max_value=max(designing.ARMOURS))
    attacks = forms.IntegerField(label=_("Attacks"), min_value=1, max_value=20)
    damage = forms.IntegerField(label=_("Damage"), min_value=0, max_value=limits.NUMBER)
    damage_type = forms.TypedChoiceField(
        label=_("Type of damage"), coerce=DamageType, choices=DAMAGE_TYPES
    )
    description = ProseField(label=_("Description"), max_length=limits.LINE_LENGTH)
    revision = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, data: QueryDict | None, *, creature: Creature, revision: str = "") -> None:
        numbers = ("level", "endurance", "armour", "attacks", "damage", "damage_type")
        initial = {name: getattr(creature, name) for name in numbers} | {
            "name": local(creature.name),
            "description": local(creature.description),
            "revision": revision,
        }
        super().__init__(data, initial=initial)
        rows = [row for ability in creature.abilities for row in rows_for(ability)]
        self.abilities = Abilities(
            data,
            prefix="abilities",
            initial=rows if data is None else None,
            error_messages={"too_many_forms": _("A creature has at most %(num)d abilities.")},
        )

    def is_valid(self) -> bool:
        return all([super().is_valid(), self.abilities.is_valid()])

    @property
    def creature(self) -> Creature:
        rows = [r for r in self.abilities if r.cleaned_data and not r.cleaned_data["DELETE"]]
        abilities = tuple(row.power(f"ability_{index}") for index, row in enumerate(rows))
        typed = {name: value for name, value in self.cleaned_data.items() if name != "revision"}
        return Creature(**typed, abilities=abilities)

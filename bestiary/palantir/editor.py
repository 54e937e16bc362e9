"""The editor of a Palantír creature."""

from dataclasses import replace
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from bestiary.editor import CreatureForm
from bestiary.palantir.abilities import DAMAGE_TYPES, AbilityForm, rows_for
from palantir.rules import limits
from palantir.rules.palantir import creature_recipes
from palantir.rules.palantir.book import Creature
from palantir.rules.palantir.terms import DamageType
from palantir.web.fields import ProseField

MOST_ABILITIES = 20
FROM_THE_LEVEL = ("endurance", "damage")
BY_LEVEL = forms.NumberInput({"placeholder": _("by level")})

Abilities = forms.formset_factory(
    AbilityForm, extra=0, can_delete=True, max_num=MOST_ABILITIES, validate_max=True
)


class PalantirCreatureForm(CreatureForm):
    level = forms.IntegerField(label=_("Level"), min_value=1, max_value=20)
    endurance = forms.IntegerField(
        label=_("Endurance"),
        required=False,
        widget=BY_LEVEL,
        min_value=1,
        max_value=limits.NUMBER - max(creature_recipes.ARMOURS),
    )
    armour = forms.IntegerField(
        label=_("Armour"), min_value=0, max_value=max(creature_recipes.ARMOURS)
    )
    attacks = forms.IntegerField(label=_("Attacks"), min_value=1, max_value=20)
    damage = forms.IntegerField(
        label=_("Damage"), required=False, widget=BY_LEVEL, min_value=0, max_value=limits.NUMBER
    )
    damage_type = forms.TypedChoiceField(
        label=_("Type of damage"), coerce=DamageType, choices=DAMAGE_TYPES
    )
    description = ProseField(_("Description"))

    def __init__(self, data: QueryDict | None, *, creature: Creature, revision: str = "") -> None:
        super().__init__(data, creature=creature, revision=revision)
        rows = [row for ability in creature.abilities for row in rows_for(ability)]
        self.abilities = Abilities(
            data,
            prefix="abilities",
            initial=rows if data is None else None,
            error_messages={"too_many_forms": gettext("A creature has at most %(num)d abilities.")},
        )

    def showing(self, creature: Creature) -> dict[str, Any]:
        unset = () if creature.name else FROM_THE_LEVEL
        return super().showing(creature) | dict.fromkeys(unset)

    def clean(self) -> dict[str, Any]:
        """A number left blank is the book's for that level."""
        typed = self.cleaned_data
        usual = creature_recipes.on_the_fly("", typed.get("level", 1))
        return typed | {n: getattr(usual, n) for n in FROM_THE_LEVEL if typed.get(n, 0) is None}

    def is_valid(self) -> bool:
        return all([super().is_valid(), self.abilities.is_valid()])

    def creature(self) -> Creature:
        rows = [r for r in self.abilities if r.cleaned_data and not r.cleaned_data["DELETE"]]
        abilities = tuple(row.power(f"ability_{index}") for index, row in enumerate(rows))
        described: Creature = super().creature()
        return replace(described, abilities=abilities)

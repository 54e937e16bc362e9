"""The fields of an adversary: all of them, and the few that make one on the fly."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from bestiary.editor import CreatureForm
from palantir.rules import limits
from palantir.rules.kids.adversaries import Look
from palantir.rules.kids.terms import HIGHEST
from palantir.web.fields import NameField, ProseField
from palantir.wording.kids.terms import TERMS


def _number(label: Any, least: int = 0, most: int = HIGHEST, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=least, max_value=most, **options)


def _look() -> forms.TypedChoiceField:
    choices = [(look, TERMS[look]) for look in Look]
    return forms.TypedChoiceField(label=_("Picture"), coerce=Look, choices=choices)


class AdversaryForm(CreatureForm):
    look = _look()
    level = _number(TERMS["level"], least=1)
    hit_points = _number(TERMS["hit_points"], least=1, most=limits.NUMBER)
    strength = _number(TERMS["strength"])
    agility = _number(TERMS["agility"])
    intelligence = _number(TERMS["intelligence"])
    melee_levels = _number(_("Levels in melee"))
    shooting_levels = _number(_("Levels in shooting"))
    armour = _number(TERMS["armour"], required=False, help_text=_("Empty for none."))
    melee = _number(_("Melee bonus"), required=False, help_text=_("Empty if it cannot."))
    shooting = _number(_("Shooting bonus"), required=False, help_text=_("Empty if it cannot."))
    text = ProseField(_("Description"))


class OnTheFlyForm(forms.Form):
    name = NameField(label=_("Name"), widget=forms.TextInput({"autocomplete": "off"}))
    level = forms.TypedChoiceField(
        label=TERMS["level"], coerce=int, choices=[(n, str(n)) for n in range(1, 11)]
    )
    look = _look()

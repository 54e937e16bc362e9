"""The fields that make a creature from next to nothing."""

from django import forms
from django.utils.translation import gettext_lazy as _

from palantir.rules.palantir import creature_recipes
from palantir.rules.palantir.book import Creature
from palantir.web.fields import NameField

ARMOUR_NAMES = (_("None"), _("Light (+2)"), _("Medium (+3)"), _("Full (+4)"))
NERVES = ((False, _("Fights to the end")), (True, _("May flee or yield")))


class OnTheFlyForm(forms.Form):
    name = NameField(label=_("Name"), widget=forms.TextInput({"autocomplete": "off"}))
    level = forms.TypedChoiceField(
        label=_("Level"),
        coerce=int,
        choices=[(n, str(n)) for n in creature_recipes.ON_THE_FLY_LEVELS],
    )
    armour = forms.TypedChoiceField(
        label=_("Armour"),
        coerce=int,
        choices=list(zip(creature_recipes.ARMOURS, ARMOUR_NAMES, strict=True)),
    )
    morale = forms.BooleanField(
        label=_("Morale"), required=False, widget=forms.Select(choices=NERVES)
    )


def morale_of(creature: Creature) -> dict[str, object]:
    return {"morale": creature_recipes.MORALE in creature.abilities}

"""What can be won in an encounter, for any game whose `start_fight` takes loot."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from palantir.rules import limits
from palantir.web.fields import ProseField

MOST_LOOT = 100


class LootField(ProseField):
    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        items = list(filter(None, map(str.strip, super().clean(value).splitlines())))
        if len(items) > MOST_LOOT or any(len(item) > limits.NAME_LENGTH for item in items):
            message = gettext("List at most {most} items, of up to {length} characters each.")
            raise forms.ValidationError(message.format(most=MOST_LOOT, length=limits.NAME_LENGTH))
        return items


class LootForm(forms.Form):
    loot_coins = forms.IntegerField(
        label=_("Coins to be won"), required=False, min_value=0, max_value=limits.COINS
    )
    loot = LootField(_("Items to be won"), limits.NOTE_LENGTH, help_text=_("One on each line."))

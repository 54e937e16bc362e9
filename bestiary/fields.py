from typing import Any

from django import forms

from palantir.rules.notation import pool
from palantir.rules.palantir.terms import DamageType
from palantir.rules.refusal import Refusal
from palantir.wording.palantir import WORDING
from palantir.wording.palantir.terms import TERMS

DAMAGE_TYPES = [(each.value, TERMS[each]) for each in DamageType]


class ProseField(forms.CharField):
    """A browser counts a new line as one character and sends two."""

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, widget=forms.Textarea({"rows": 2}), **options)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class DiceField(forms.CharField):
    def clean(self, value: Any) -> str:
        text = super().clean(value)
        try:
            return text and str(pool(text))
        except Refusal as refusal:
            raise forms.ValidationError(WORDING.refusal(refusal.reason, refusal.details)) from None

"""Dice and lengths of time, as a GM types them for a creature or a house rule."""

from typing import Any

from django import forms

from palantir.rules.notation import pool
from palantir.rules.palantir.homebrew import length
from palantir.rules.refusal import Refusal
from palantir.wording.palantir import WORDING


class RuledField(forms.CharField):
    """Text that a rule tidies, or refuses with its reason."""

    def read(self, text: str) -> str:
        raise NotImplementedError

    def clean(self, value: Any) -> str:
        text = super().clean(value)
        try:
            return text and self.read(text)
        except Refusal as refusal:
            raise forms.ValidationError(WORDING.why(refusal)) from None


class DiceField(RuledField):
    def read(self, text: str) -> str:
        return str(pool(text))


class LengthField(RuledField):
    def read(self, text: str) -> str:
        return length(text)

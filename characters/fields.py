"""The fields in which a hero is named and told, in any game."""

from typing import Any

from django import forms

from characters.games import Line
from palantir.rules import limits
from palantir.rules.names import Text, alike, folded
from palantir.web.fields import NO_SUGGESTIONS, NameField, ProseField
from palantir.wording.wording import local


def name_field(label: Any) -> NameField:
    return NameField(label=label, required=False, widget=forms.TextInput(NO_SUGGESTIONS))


def number_field(label: Any, most: int = limits.NUMBER, *, least: int = 0) -> forms.IntegerField:
    # A number input would send nothing for "12 c", and the mistake would pass for a blank.
    box = forms.TextInput({"inputmode": "numeric", **NO_SUGGESTIONS})
    return forms.IntegerField(
        label=label, min_value=least, max_value=most, required=False, widget=box
    )


class StoryField(ProseField):
    """A line of the story: one of its ideas, or anything else."""

    def __init__(self, line: Line) -> None:
        super().__init__(line.label)
        self.line = line
        if line.brief:
            self.widget = forms.TextInput({"maxlength": limits.LINE_LENGTH, **NO_SUGGESTIONS})

    @property
    def ideas(self) -> list[str]:
        """Words in alphabetical order, sentences in that of their die."""
        entries = [local(entry) for entry in self.line.ideas]
        return sorted(entries, key=folded) if self.line.brief else entries

    def prepare_value(self, value: Text | None) -> str:
        return local(value or "")

    def clean(self, value: Any) -> Text:
        """An idea is kept as it is, so that everyone reads it in their own language."""
        typed: str = super().clean(value)
        return next((idea for idea in self.line.ideas if alike(idea, typed)), typed)

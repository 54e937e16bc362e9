"""The fields in which a hero is named and told, in any game."""

from typing import Any

from django import forms

from characters.games import Line
from palantir.accounts.forms import NameField
from palantir.rules import limits
from palantir.rules.names import Text, alike, folded
from palantir.wording.wording import local

NO_SUGGESTIONS = {"autocomplete": "off"}


def name_field(label: Any) -> NameField:
    return NameField(label=label, required=False, widget=forms.TextInput(NO_SUGGESTIONS))


class TextField(forms.CharField):
    """Prose, in a box that grows. A browser counts a new line as one character, and sends two."""

    def __init__(self, label: Any, max_length: int = limits.LINE_LENGTH) -> None:
        box = forms.Textarea({"rows": 2, **NO_SUGGESTIONS})
        super().__init__(label=label, max_length=max_length, required=False, widget=box)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class StoryField(TextField):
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

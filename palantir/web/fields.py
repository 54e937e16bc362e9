"""The kinds of text that people type: a name, prose, and a list."""

import unicodedata
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from palantir.rules import pasted
from palantir.rules.limits import LINE_LENGTH, NAME_LENGTH, NOTE_LENGTH

NO_SUGGESTIONS = {"autocomplete": "off"}
VERBATIM = {"autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}


class NameField(forms.CharField):
    """One line that other people will read."""

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=NAME_LENGTH, **options)

    def to_python(self, value: Any) -> str:
        name = " ".join((super().to_python(value) or "").split())
        visible = any(unicodedata.category(character)[0] in "LNPS" for character in name)
        return name if visible else ""


class ProseField(forms.CharField):
    """Optional text, in a box that grows."""

    def __init__(
        self, label: Any, max_length: int = LINE_LENGTH, *, rows: int = 2, help_text: Any = ""
    ) -> None:
        box = forms.Textarea({"rows": rows, **NO_SUGGESTIONS})
        super().__init__(
            label=label, help_text=help_text, max_length=max_length, required=False, widget=box
        )

    def to_python(self, value: Any) -> str:
        """A browser counts a new line as one character, and sends two."""
        return (super().to_python(value) or "").replace("\r\n", "\n")

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        """With `maxlength`, a browser would cut a long paste short and say nothing."""
        return {}


class ListField(ProseField):
    """One thing a line, or with another `separator` between them."""

    def __init__(
        self, label: Any, most: int, *, length: int = NAME_LENGTH, separator: str = "\n"
    ) -> None:
        super().__init__(label, NOTE_LENGTH)
        self.most, self.length, self.separator = most, length, separator

    def clean(self, value: Any) -> list[str]:
        parts = (" ".join(part.split()) for part in super().clean(value).split(self.separator))
        things = list(filter(None, parts))
        if len(things) > self.most or any(len(thing) > self.length for thing in things):
            message = _("List at most {most} items, of up to {length} characters each.")
            raise forms.ValidationError(message.format(most=self.most, length=self.length))
        return things


class ThingsField(ListField):
    """A list of belongings, which may be pasted with bullets or columns."""

    def to_python(self, value: Any) -> str:
        text = super().to_python(value)
        return "\n".join(pasted.lines(text)) if len(text) <= NOTE_LENGTH else text

from typing import Any

from django import forms


class ProseField(forms.CharField):
    """A browser counts a new line as one character and sends two."""

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, widget=forms.Textarea({"rows": 2}), **options)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")

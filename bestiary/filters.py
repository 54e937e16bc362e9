from collections.abc import Collection

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from bestiary.entries import Entry, Source

ANY = ("", pgettext_lazy("a level, or a source", "Any"))


class FilterForm(forms.Form):
    """It offers only what would tell some of the entries apart."""

    words = forms.CharField(
        label=pgettext_lazy("a field", "Search"), required=False, widget=forms.SearchInput
    )

    def __init__(self, data: QueryDict, *, among: Collection[Entry]) -> None:
        super().__init__(data)
        levels = [(level, level) for level in sorted({entry.level for entry in among})]
        if len(levels) > 1:
            self.fields["level"] = forms.TypedChoiceField(
                label=_("Level"),
                required=False,
                coerce=int,
                empty_value=None,
                choices=[ANY, *levels],
            )
        sources = [(s.value, s.label) for s in Source if any(e.source is s for e in among)]
        if len(sources) > 1:
            self.fields["source"] = forms.ChoiceField(
                label=_("Source"), required=False, choices=[ANY, *sources]
            )

from dataclasses import replace
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from palantir.campaigns.drafts import DraftForm
from palantir.web.fields import NameField
from palantir.wording.wording import local


class CreatureForm(DraftForm):
    """A game adds fields named as its creature's. For any other, it extends both methods."""

    name = NameField(label=_("Name"))

    def __init__(self, data: QueryDict | None, *, creature: Any, revision: str = "") -> None:
        super().__init__(data)
        self.original = creature
        self.initial = self.showing(creature) | {"revision": revision}

    def showing(self, creature: Any) -> dict[str, Any]:
        """The fields' first values. A built-in creature's texts come in the GM's language."""
        values = {name: getattr(creature, name) for name in self.fields if hasattr(creature, name)}
        texts = [name for name in values if isinstance(self.fields[name], forms.CharField)]
        return values | {name: local(values[name]) for name in texts}

    def creature(self) -> Any:
        """What a valid form describes."""
        typed = {k: value for k, value in self.cleaned_data.items() if hasattr(self.original, k)}
        return replace(self.original, **typed)

"""Fields and habits that the forms of house rules share."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from palantir.wording.palantir.homebrew import MOMENTS
from palantir.wording.palantir.terms import TERMS
from palantir.wording.wording import local

WORDS = ("name", "text", "notes", "label")


def number(label: Any, least: int, most: int, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=least, max_value=most, **options)


def tick(label: Any, help_text: Any = "", **options: Any) -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False, **options)


def choice(
    label: Any, choices: Iterable[tuple[Any, Any]], *, blank: Any = None
) -> forms.TypedChoiceField:
    """It gives back the very value that was offered, and None for the blank."""
    offered = {str(value): (value, words) for value, words in choices}
    listed = [(text, words) for text, (_value, words) in offered.items()]
    return forms.TypedChoiceField(
        label=label,
        choices=[("", blank), *listed] if blank else listed,
        coerce=lambda text: offered[text][0],
        empty_value=None,
        required=not blank,
    )


def termed(codes: Iterable[str], prefix: str = "") -> Iterator[tuple[str, Any]]:
    return ((code, TERMS[prefix + code]) for code in codes)


def moment(label: Any) -> forms.TypedChoiceField:
    return choice(label, MOMENTS.items(), blank=_("only by hand"))


def shown(thing: Any) -> dict[str, Any]:
    """A dataclass as a form's initial values, in the reader's language."""
    values = asdict(thing) if thing else {}
    return {name: local(value) if name in WORDS else value for name, value in values.items()}


def disregard(form: forms.Form, names: Iterable[str]) -> None:
    """The stylesheet hides the fields that do not suit a choice, so they must not hold it up."""
    for name in names:
        form.errors.pop(name, None)
        form.cleaned_data.pop(name, None)

"""The exact chances of any roll of Palantír, and a chart of them by attribute."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from http import HTTPStatus
from itertools import accumulate
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from palantir.rules.palantir.checks import SUCCESSES, Result, outcomes
from palantir.rules.palantir.hero import HIGHEST_SCORE, threshold
from palantir.wording.palantir.terms import TERMS

EDGES = {"normal": 0, "advantage": 1, "disadvantage": -1}
CHARTED = range(7)
USUAL = {"attribute": "2", "mode": "normal"}


class Tick(forms.CheckboxInput):
    def value_from_datadict(self, data: Mapping[str, Any], files: object, name: str) -> Any:
        """Django's own would take `?tormented=0` for a tick."""
        return forms.BooleanField().to_python(data.get(name))


class RollForm(forms.Form):
    attribute = forms.IntegerField(label=_("Attribute"), min_value=0, max_value=HIGHEST_SCORE)
    threshold = forms.IntegerField(
        label=TERMS["threshold"], required=False, min_value=1, max_value=200
    )
    mode = forms.ChoiceField(
        label=TERMS["situation"],
        choices=[
            ("normal", _("Normal")),
            ("advantage", TERMS["advantage"]),
            ("disadvantage", TERMS["disadvantage"]),
        ],
    )
    disfavoured = forms.BooleanField(label=TERMS["disfavour"], required=False, widget=Tick)
    tormented = forms.BooleanField(label=_("Tormented"), required=False, widget=Tick)

    def row(self, score: int) -> "Row":
        asked = self.cleaned_data
        needed = asked["threshold"] or threshold(score)
        chances = outcomes(
            score,
            needed,
            EDGES[asked["mode"]],
            disfavoured=asked["disfavoured"],
            tormented=asked["tormented"],
        )
        return Row(score, needed, chances)


def _percent(chance: Fraction) -> Decimal:
    return Decimal(100 * chance.numerator) / chance.denominator


@dataclass(frozen=True)
class Row:
    score: int
    threshold: int
    chances: dict[Result, Fraction]

    @property
    def success(self) -> Decimal:
        return _percent(sum((self.chances[result] for result in SUCCESSES), Fraction()))

    @property
    def shares(self) -> list[tuple[Result, Decimal, Decimal]]:
        """Each result, with where its part of the bar starts and how wide it is."""
        widths = [_percent(chance) for chance in self.chances.values()]
        return list(zip(self.chances, accumulate(widths, initial=Decimal()), widths, strict=False))


@require_safe
def calculator(request: HttpRequest) -> HttpResponse:
    form = RollForm(USUAL | request.GET.dict())
    if not form.is_valid():
        status = HTTPStatus.UNPROCESSABLE_ENTITY
        return render(request, "reference/odds.html", {"form": form}, status=status)
    score = form.cleaned_data["attribute"]
    rows = [form.row(each) for each in sorted({*CHARTED, score})]
    context = {"form": form, "asked": form.row(score), "rows": rows}
    return render(request, "reference/odds.html", context)

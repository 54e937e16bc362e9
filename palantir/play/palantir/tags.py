from dataclasses import asdict

from django import template

from palantir.rules.palantir.hero import Affliction, threshold
from palantir.wording.palantir import affliction_name
from palantir.wording.palantir.terms import term as term_of

register = template.Library()
register.filter("threshold", threshold)


@register.filter
def term(code: str, prefix: str = "") -> str:
    """`{{ "mind"|term }}` is Mind or Esprit, and `{{ "mind"|term:"short" }}` MND or ESP."""
    return term_of(f"{prefix}_{code}" if prefix else code)


@register.filter
def named(affliction: Affliction) -> str:
    return affliction_name(asdict(affliction))

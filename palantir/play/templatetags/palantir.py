from dataclasses import asdict
from typing import Any

from django import template
from django.utils.safestring import SafeString, mark_safe
from pydantic import TypeAdapter

from palantir.play.tags import die
from palantir.rules.palantir.checks import Modifier, Roll
from palantir.rules.palantir.effects import Power
from palantir.rules.palantir.hero import Affliction, threshold
from palantir.wording.palantir import affliction_name
from palantir.wording.palantir.homebrew import describe
from palantir.wording.palantir.terms import term
from palantir.wording.wording import local

ROLL = TypeAdapter(Roll)

register = template.Library()
register.filter(term)
register.filter("threshold", threshold)
register.filter("described", describe)


@register.filter
def told(power: Power | None) -> str:
    """What a power does: in its author's words, or else from its effects."""
    return (local(power.text) or describe(power.effects)) if power else ""


@register.filter
def named(affliction: Affliction) -> str:
    return affliction_name(asdict(affliction))


@register.filter
def as_roll(stored: dict[str, Any]) -> Roll:
    return ROLL.validate_python(stored)


@register.filter
def why(modifier: Modifier) -> str:
    """Where an advantage or a disadvantage comes from: "Help (Borin)", "Pack", "Shield"."""
    if modifier.source == "power":
        return local(modifier.name)
    source = term(modifier.source)
    return f"{source} ({local(modifier.name)})" if modifier.name else source


@register.simple_tag
def fate_dice(roll: Roll) -> SafeString:
    kept = roll.fate.index(roll.kept)
    return mark_safe("".join(die(12, face, dropped=i != kept) for i, face in enumerate(roll.fate)))

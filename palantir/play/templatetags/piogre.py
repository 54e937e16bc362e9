from typing import Any

from django import template
from pydantic import TypeAdapter

from palantir.rules.piogre.checks import Modifier, Roll
from palantir.wording.piogre import WORDING, terms
from palantir.wording.piogre.glossary import GLOSSARY
from palantir.wording.wording import local, naming

ROLL = TypeAdapter(Roll)

register = template.Library()
term = register.filter(naming(WORDING.terms))
register.filter(terms.training_name)
register.filter(terms.trait_name)
register.filter(terms.gain_name)


@register.filter
def meaning(code: str) -> str:
    """A skill that the GM made up has none."""
    return str(GLOSSARY.get(code, ""))


@register.filter
def as_roll(stored: dict[str, Any]) -> Roll:
    return ROLL.validate_python(stored)


@register.filter
def why(modifier: Modifier) -> str:
    """An advantage or a disadvantage, and where it comes from: "▲ Knowledge (Old legends)"."""
    source = ("▲" if modifier.edge > 0 else "▼") * abs(modifier.edge) + " " + term(modifier.source)
    return f"{source} ({local(modifier.name)})" if modifier.name else source

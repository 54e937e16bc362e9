from django import template

from palantir.rules.palantir.effects import Power
from palantir.wording.palantir.abilities import describe

register = template.Library()


@register.filter
def effect_beyond_text(ability: Power) -> str:
    """A text that a GM typed may say anything, so what the rules will do is spelt out beside it."""
    return describe(ability.effects) if isinstance(ability.text, str) else ""

from django import template

from palantir.rules.palantir.book import EXTENSIONS, Row
from palantir.rules.palantir.hope import Hope
from palantir.wording.palantir.homebrew import facts, summary

register = template.Library()
register.filter(facts)
register.filter(summary)


@register.filter
def ending(hope: Hope) -> Row | None:
    return EXTENSIONS.madness[hope.ending - 1] if hope.ending else None

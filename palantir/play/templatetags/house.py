from django import template

from palantir.wording.palantir.homebrew import facts

register = template.Library()
register.filter(facts)

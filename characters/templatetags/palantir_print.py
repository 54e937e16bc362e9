from django import template

from characters.palantir import printing

register = template.Library()
register.filter(printing.details)

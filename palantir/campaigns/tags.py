"""Template tags that every page has without loading them."""

from collections.abc import Mapping
from fractions import Fraction
from hashlib import blake2s
from math import floor

from django import template
from django.template.base import Parser, Token
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext

from palantir.rules.names import Name, spoken

register = template.Library()


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("icons.svg"), name
    )


@register.filter
def local(name: Name) -> str:
    """A name from the book in the reader's language, or one that somebody typed as it is."""
    return spoken(name, get_language())


@register.filter
def percent(chance: Fraction | float) -> str:
    whole = floor(chance * 100 + Fraction(1, 2))
    return gettext("{number}%").format(number=whole)


@register.filter
def get(mapping: Mapping[object, object], key: object) -> object:
    return mapping.get(key)


class Panel(template.Node):
    """A part of a live screen, left out of an answer when the browser holds it already."""

    def __init__(self, name: str, body: template.NodeList) -> None:
        self.name, self.nodelist = name, body

    def render(self, context: template.Context) -> SafeString:
        html = self.nodelist.render(context)
        version = blake2s((self.name + html).encode(), digest_size=6).hexdigest()
        if version in context["request"].headers.get("X-Panels", ""):
            return format_html('<div id="{}" data-unchanged></div>', self.name)
        return format_html('<div id="{}" data-panel="{}">{}</div>', self.name, version, html)


@register.tag
def panel(parser: Parser, token: Token) -> Panel:
    _, name = token.split_contents()
    body = parser.parse(("endpanel",))
    parser.delete_first_token()
    return Panel(name.strip('"'), body)

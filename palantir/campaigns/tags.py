"""Template tags that every page has without loading them."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from hashlib import blake2s
from math import floor
from urllib.parse import urlencode

from django import template
from django.template.base import Parser, Token
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from palantir.campaigns.tokens import new_token
from palantir.wording.wording import local

register = template.Library()


@register.simple_tag
@lru_cache(maxsize=512)
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("icons.svg"), name
    )


register.filter(local)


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


@register.simple_tag
def command(name: str, /, **args: object) -> str:
    given = {field: value for field, value in args.items() if value not in (None, "")}
    return urlencode({"do": name, **given})


@register.simple_tag
def tap(name: str, /, **args: object) -> SafeString:
    """The attribute that makes a button or a form send a command from a live screen."""
    return format_html('data-tap="{}"', command(name, **args))


@register.simple_tag
def opens(dialog: str, subject: object = "") -> SafeString:
    """The attributes that make a button open one of a live screen's dialogs."""
    return format_html('data-open="{}:{}" aria-haspopup="dialog"', dialog, subject)


@register.simple_tag
def tap_key() -> SafeString:
    """For an ordinary form that changes play: sent twice, it still happens once."""
    return format_html('<input type="hidden" name="key" value="{}">', new_token())

from html import unescape

from django import template
from django.utils.html import strip_tags
from django.utils.safestring import SafeString
from django.utils.text import Truncator
from markdown_it import MarkdownIt

# This preset leaves HTML as text. An image from elsewhere would tell its host who is reading.
MARKDOWN = MarkdownIt("js-default", {"breaks": True}).disable("image")
GIST = 110

register = template.Library()


@register.filter
def markdown(text: str) -> SafeString:
    tokens = MARKDOWN.parse(text)
    for token in tokens:
        token.attrs.pop("style", None)  # a column's alignment, which the CSP would block
        if token.type.startswith("heading"):  # the page's own come first
            token.tag = f"h{min(6, int(token.tag[1]) + 1)}"
    return SafeString(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))


@register.filter
def gist(text: str) -> str:
    """How a note begins, without its markup."""
    return Truncator(unescape(strip_tags(markdown(text[: 10 * GIST])))).chars(GIST)

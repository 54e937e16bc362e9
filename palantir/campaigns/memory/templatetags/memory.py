from django import template
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

# This preset leaves HTML as text. An image from elsewhere would tell its host who is reading.
MARKDOWN = MarkdownIt("js-default", {"breaks": True}).disable("image")

register = template.Library()


@register.filter
def markdown(text: str) -> SafeString:
    tokens = MARKDOWN.parse(text)
    for token in tokens:
        token.attrs.pop("style", None)  # a column's alignment, which the CSP would block
        if token.type.startswith("heading"):  # the page's own come first
            token.tag = f"h{min(6, int(token.tag[1]) + 1)}"
    return mark_safe(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))

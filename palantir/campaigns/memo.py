"""`{% memo a b %}…{% endmemo %}`: a block that is rendered once for the same values and language.

At each tap, five screens show again a dozen journal entries that have not changed. The key is the
values themselves, so nothing has to expire, and no reader can be given what another was shown.
The block must not query the database or read the clock.
"""

import pickle
from hashlib import blake2b
from typing import Any

from django import template
from django.core.cache.backends.locmem import LocMemCache
from django.template.base import Parser, Token
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from palantir.campaigns.ids import new_id

register = template.Library()

KEPT = LocMemCache(__name__, {"TIMEOUT": None, "OPTIONS": {"MAX_ENTRIES": 10_000}})
LONGEST_KEPT = 8_000


class _Watched(dict[str, Any]):
    """The variables around a block. Notes which of them it asks for."""

    def __init__(self, context: template.Context) -> None:
        self.context, self.asked = context, set[str]()

    def __contains__(self, name: Any) -> bool:
        # Every loop asks for an outer one, of which the block is then given nothing.
        if name == "forloop":
            return False
        self.asked.add(name)
        return name in self.context

    def __getitem__(self, name: str) -> Any:
        return self.context[name]


def _digest(context: template.Context, name: str) -> str:
    """Once for each page, since several of its blocks show the same hero."""
    page: dict[Any, Any] = context.render_context.dicts[0]
    value, known = context[name], page.setdefault(__name__, {})
    if id(value) not in known:
        # The value is held too, or another could take its id.
        known[id(value)] = blake2b(pickle.dumps(value), digest_size=16).hexdigest(), value
    return str(known[id(value)][0])


class Memo(template.Node):
    def __init__(self, names: list[str], body: template.NodeList, place: str) -> None:
        self.names, self.nodelist, self.place = names, body, place

    def render(self, context: template.Context) -> SafeString:
        values = {name: _digest(context, name) for name in self.names if name in context}
        key = blake2b(repr((self.place, get_language(), values)).encode()).hexdigest()[:32]
        html, unnamed = KEPT.get(key, (None, ()))
        if html is not None and not any(name in context for name in unnamed):
            return SafeString(html)

        around = _Watched(context)
        inside = context.new(around)
        with inside.push():
            html = self.nodelist.render(inside)
        # A block that read a variable which it did not name is right all the same, and not kept.
        unnamed = around.asked - values.keys() - {"True", "False", "None"}
        if len(html) <= LONGEST_KEPT and not any(name in context for name in unnamed):
            KEPT.set(key, (html, unnamed))
        return SafeString(html)


@register.tag
def memo(parser: Parser, token: Token) -> Memo:
    _, *names = token.split_contents()
    body = parser.parse(("endmemo",))
    parser.delete_first_token()
    return Memo(names, body, place=new_id())

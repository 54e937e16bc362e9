from typing import Any

from django import template
from django.utils.safestring import SafeString
from pydantic import TypeAdapter

from palantir.campaigns.tags import icon
from palantir.rules.kids.checks import Roll
from palantir.rules.kids.items import Item
from palantir.wording.kids import WORDING
from palantir.wording.kids.pictures import PICTURES, picture_of
from palantir.wording.wording import naming

ROLL = TypeAdapter(Roll)
MOST_IN_A_ROW = 30

register = template.Library()
register.filter(naming(WORDING.terms))


@register.filter
def picture(code: str) -> SafeString:
    return icon(PICTURES[code])


@register.filter
def drawing(item: Item) -> SafeString:
    return icon(picture_of(item))


@register.filter
def as_roll(stored: dict[str, Any]) -> Roll:
    return ROLL.validate_python(stored)


@register.filter
def out_of(count: int, most: int) -> list[bool]:
    """A row of hearts or stars, each full or not. Empty if there are too many to count."""
    return [place < count for place in range(most)] if most <= MOST_IN_A_ROW else []

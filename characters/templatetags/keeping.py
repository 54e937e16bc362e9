from dataclasses import dataclass

from django import template

from characters.access import may_take_out, owns
from characters.keeping import portraits
from characters.models import Character, HeroLink, LooseBond
from palantir.campaigns.models import Seat

register = template.Library()


@dataclass(frozen=True)
class Keeping:
    portrayed: bool
    owned: bool
    shared: bool
    may_take_out: bool
    loose_bonds: list[LooseBond]


@register.simple_tag
def keeping_of(seat: Seat, character: Character) -> Keeping:
    """What the keeping panel offers to this seat."""
    owned = owns(seat, character)
    return Keeping(
        portrayed=bool(portraits.version_of(character)),
        owned=owned,
        shared=owned and HeroLink.objects.filter(character=character).exists(),
        may_take_out=may_take_out(seat, character),
        loose_bonds=list(character.loose_bonds.all()),
    )

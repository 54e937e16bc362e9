"""Bonds tie heroes of one table. When a hero travels, theirs travel by name."""

from collections import Counter
from dataclasses import dataclass

from django.db import transaction
from django.db.models import Q

from characters.access import lock_own
from characters.models import Bond, Character, LooseBond
from palantir.campaigns.models import Seat
from palantir.rules.names import folded


@dataclass(frozen=True)
class NamedBond:
    name: str
    text: str


def of(character: Character) -> list[NamedBond]:
    tied = character.bonds.exclude(text="").order_by("other__position")
    rows = [
        *tied.values_list("other__name", "text"),
        *character.loose_bonds.values_list("name", "text"),
    ]
    return [NamedBond(name, text) for name, text in rows]


def loosen(hero_id: str) -> None:
    """Before a hero leaves. Those who stay keep what they wrote, too."""
    tied = Bond.objects.filter(Q(character_id=hero_id) | Q(other_id=hero_id))
    LooseBond.objects.bulk_create(
        LooseBond(character_id=bond.character_id, name=bond.other.name, text=bond.text)
        for bond in tied.exclude(text="").select_related("other").order_by("other__position")
    )
    tied.delete()


def tie(campaign_id: str, newcomer_id: str) -> None:
    """After a hero arrives. A name that two heroes share stays loose."""
    heroes = Character.objects.filter(campaign_id=campaign_id)
    names = {hero_id: folded(name) for hero_id, name in heroes.values_list("id", "name")}
    bearers = Counter(names.values())
    called = {name: hero_id for hero_id, name in names.items() if bearers[name] == 1}
    for loose in LooseBond.objects.filter(character__campaign_id=campaign_id):
        other = called.get(folded(loose.name))
        if other in (None, loose.character_id) or newcomer_id not in (other, loose.character_id):
            continue
        _, tied = Bond.objects.get_or_create(
            character_id=loose.character_id, other_id=other, defaults={"text": loose.text}
        )
        if tied:
            loose.delete()


@transaction.atomic
def forget(*, by: Seat, hero_id: str, bond_id: int) -> None:
    lock_own(by, hero_id).loose_bonds.filter(id=bond_id).delete()

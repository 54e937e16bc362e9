"""The read-only link to a hero."""

from django.db import transaction
from django.shortcuts import get_object_or_404

from characters.access import lock_own
from characters.models import Character, HeroLink
from palantir.campaigns.models import Seat


def token_of(character: Character) -> str | None:
    return HeroLink.objects.filter(character=character).values_list("token", flat=True).first()


def shown_by(token: str) -> Character:
    heroes = Character.objects.filter(campaign__deleted_at=None).select_related("campaign")
    return get_object_or_404(heroes, link__token=token)


@transaction.atomic
def share(*, by: Seat, hero_id: str) -> None:
    HeroLink.objects.get_or_create(character=lock_own(by, hero_id))


@transaction.atomic
def revoke(*, by: Seat, hero_id: str) -> None:
    HeroLink.objects.filter(character=lock_own(by, hero_id)).delete()

"""Storing a hero's portrait, and finding its address."""

from hashlib import blake2s

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse

from characters.access import lock_own
from characters.keeping.pictures import Pictures
from characters.models import Character, Portrait
from palantir.campaigns import live
from palantir.campaigns.models import Seat
from palantir.compiled import compiled


def portrait_urls(campaign_id: str) -> dict[str, str]:
    """The avatar of each hero who has one, by the hero's id."""
    return {
        each.character_id: reverse("avatar", args=[campaign_id, each.character_id, each.version])
        for each in _versions(campaign_id)
    }


@compiled
def _versions(campaign_id: str) -> QuerySet[Portrait]:
    return Portrait.objects.filter(character__campaign_id=campaign_id).only("version")


def version_of(character: Character) -> str | None:
    return Portrait.objects.filter(character=character).values_list("version", flat=True).first()


def picture_url(character: Character) -> str | None:
    version = version_of(character)
    return version and reverse("picture", args=[character.campaign_id, character.id, version])


def store(hero_id: str, pictures: Pictures) -> None:
    Portrait.objects.update_or_create(
        character_id=hero_id,
        defaults={
            "version": blake2s(pictures.picture, digest_size=6).hexdigest(),
            "picture": pictures.picture,
            "avatar": pictures.avatar,
        },
    )


@transaction.atomic
def change(*, by: Seat, hero_id: str, pictures: Pictures | None) -> None:
    """With no pictures, the portrait is removed."""
    lock_own(by, hero_id)
    if pictures:
        store(hero_id, pictures)
    else:
        Portrait.objects.filter(character_id=hero_id).delete()
    live.ping(by.campaign_id)

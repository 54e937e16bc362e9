from django.db import models

from characters.models.character import Character
from palantir.campaigns.ids import Identified
from palantir.campaigns.models import Campaign, Seat
from palantir.campaigns.tokens import new_token
from palantir.rules.limits import NAME_LENGTH


class Portrait(models.Model):
    """In the database, so that a backup holds it and every server can send it."""

    character = models.OneToOneField(
        Character, models.CASCADE, primary_key=True, related_name="portrait"
    )
    # A digest of the picture. It is part of the address, which browsers can then keep for ever.
    version = models.CharField(max_length=16)
    picture = models.BinaryField()
    avatar = models.BinaryField()


class HeroLink(models.Model):
    """A read-only link to one hero. Revoking it deletes the row."""

    character = models.OneToOneField(
        Character, models.CASCADE, primary_key=True, related_name="link"
    )
    token = models.CharField(max_length=32, unique=True, default=new_token)


class LooseBond(models.Model):
    """A bond with a hero who is not at this table, kept by name until the two meet again."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="loose_bonds")
    name = models.CharField(max_length=NAME_LENGTH)
    text = models.TextField()

    class Meta:
        ordering = ("id",)


class DeletedHero(Identified):
    """Kept as the hero's own file, which every later version can read."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    name = models.CharField(max_length=NAME_LENGTH)
    file = models.TextField()
    deleted_at = models.DateTimeField(auto_now_add=True)

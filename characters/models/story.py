"""What is written about a hero. None of it goes through the journal."""

from django.db import models
from django.db.models import F, Q

from characters.models.character import Character


class HeroStory(models.Model):
    """Each of the game's lines is typed text, or a table's entry in each language."""

    character = models.OneToOneField(
        Character, models.CASCADE, primary_key=True, related_name="story"
    )
    lines = models.JSONField(default=dict)


class Bond(models.Model):
    """What ties `character` to `other`, as the first one tells it."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="bonds")
    other = models.ForeignKey(Character, models.CASCADE, related_name="+")
    text = models.TextField()

    class Meta:
        constraints = (
            models.UniqueConstraint(name="one_bond_each", fields=("character", "other")),
            models.CheckConstraint(name="bond_to_another", condition=~Q(character=F("other"))),
        )


class PrivateNotes(models.Model):
    """For the hero's player and the GM, in any game. A hero may have no row yet."""

    character = models.OneToOneField(
        Character, models.CASCADE, primary_key=True, related_name="private_notes"
    )
    text = models.TextField(default="")

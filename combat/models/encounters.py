from django.db import models

from bestiary.models import Creature
from palantir.campaigns.columns import one_of
from palantir.campaigns.ids import Ordered
from palantir.campaigns.models import Campaign
from palantir.rules.limits import NAME_LENGTH


class Encounter(Ordered):
    """A fight prepared ahead. It is no part of play, so the journal does not know of it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="encounters")
    name = models.CharField(max_length=NAME_LENGTH)
    notes = models.TextField()
    options = models.JSONField(default=dict)  # its game's own, such as loot
    revision = models.CharField(max_length=64)  # the key of the form that last saved it
    # No foreign key: a fight's row goes when it is closed, and an undo brings it back.
    last_fight = models.CharField(max_length=24, default="")


class EncounterGroup(models.Model):
    """So many of one creature: a built-in one, a GM's own, or one made on the fly."""

    encounter = models.ForeignKey(Encounter, models.CASCADE, related_name="groups")
    built_in = models.CharField(max_length=24, null=True)
    own = models.ForeignKey(Creature, models.PROTECT, null=True, related_name="encounter_groups")
    on_the_fly = models.JSONField(null=True)
    count = models.PositiveSmallIntegerField()
    side = models.CharField(max_length=10)
    hidden = models.BooleanField()
    marks = models.JSONField(default=list)  # its game's own, such as having a leader

    class Meta:
        ordering = ("id",)
        constraints = (
            one_of("group_side", "side", ("heroes", "enemies")),
            models.CheckConstraint(
                name="group_of_one_creature",
                condition=models.Q(built_in__isnull=False, own=None, on_the_fly__isnull=True)
                | models.Q(built_in=None, own__isnull=False, on_the_fly__isnull=True)
                | models.Q(built_in=None, own=None, on_the_fly__isnull=False),
            ),
        )

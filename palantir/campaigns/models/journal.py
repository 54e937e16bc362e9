from django.contrib.postgres.fields import ArrayField
from django.db import models

from palantir.campaigns.ids import Identified, Ordered, new_id
from palantir.campaigns.models.seats import Campaign, Seat
from palantir.rules.limits import NAME_LENGTH


class Entry(models.Model):
    """One change of play: who made it, what happened, and how to take it back."""

    # `id` gives the order and stays on the server: its gaps would count the GM's secret acts.
    ref = models.CharField(max_length=24, unique=True, default=new_id)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entries", db_index=False)
    key = models.CharField(max_length=64)
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    seat_name = models.CharField(max_length=NAME_LENGTH)
    created_at = models.DateTimeField(auto_now_add=True)

    version = models.PositiveSmallIntegerField(default=1)
    events = models.JSONField()
    public = models.BooleanField()
    rolled = models.BooleanField(default=False)
    # The command and the faces that it rolled, which let the GM amend a roll and keep its dice.
    replay = models.JSONField(null=True)

    # The touched rows as they were. Null once they have expired, and on an undo's own entry.
    saved = models.JSONField(null=True)
    touched = ArrayField(models.TextField(), default=list)
    refers = ArrayField(models.TextField(), default=list)
    undone_by = models.CharField(max_length=NAME_LENGTH, null=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("campaign", "key"), name="each_tap_once"),)
        indexes = (
            models.Index(fields=("campaign", "-id"), name="journal_latest"),
            models.Index(
                fields=("campaign", "-id"), name="journal_rolls", condition=models.Q(rolled=True)
            ),
        )

    @property
    def undone(self) -> bool:
        return self.undone_by is not None


class Prompt(Ordered):
    """A choice that the game is waiting for, as plain data that its rules understand."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="prompts")
    version = models.PositiveSmallIntegerField(default=1)
    data = models.JSONField()


class WantedDice(Identified):
    """A command waiting for the faces of real dice. Nothing has changed in play yet."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="wanted_dice")
    key = models.CharField(max_length=64)
    version = models.PositiveSmallIntegerField(default=1)
    who = models.JSONField()
    command = models.JSONField()
    known = models.JSONField()
    wanted = models.JSONField()

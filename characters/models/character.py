from django.db import models
from django.urls import reverse

from palantir.campaigns.columns import one_of
from palantir.campaigns.ids import Ordered
from palantir.campaigns.models import Campaign, Seat
from palantir.rules.limits import NAME_LENGTH


class Character(Ordered):
    """A hero of any game: who they are and whose. Their numbers are in that game's own tables."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="characters")
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="characters")
    borrower = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    name = models.CharField(max_length=NAME_LENGTH)
    status = models.CharField(max_length=10, default="active")

    class Meta(Ordered.Meta):
        constraints = (one_of("character_status", "status", ("active", "away", "retired", "dead")),)

    def get_absolute_url(self) -> str:
        return reverse("sheet", args=[self.campaign_id, self.id])

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from palantir.campaigns.ids import Identified
from palantir.rules.limits import NAME_LENGTH


class Campaign(Identified):
    class Kind(models.TextChoices):
        GROUP = "group"
        DEMO = "demo"
        # Holds one hero made alone. Its player runs it, and never sees it as a campaign.
        SOLO = "solo"

    name = models.CharField(max_length=NAME_LENGTH)
    game = models.CharField(max_length=20, default="palantir")
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.GROUP)
    options = models.JSONField(default=dict)
    created_at = models.DateTimeField(auto_now_add=True)

    def get_absolute_url(self) -> str:
        return reverse("campaign", args=[self.id])

    @property
    def is_solo(self) -> bool:
        return self.kind == self.Kind.SOLO


class Seat(Identified):
    """A place at the table. Heroes belong to the seat, so they follow it to a new phone."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="seats")
    name = models.CharField(max_length=NAME_LENGTH)
    is_gm = models.BooleanField(default=False)
    real_dice = models.BooleanField(default=False)
    awake_until = models.DateTimeField(null=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ("created_at", "id")
        constraints = (models.UniqueConstraint(fields=("campaign", "user"), name="one_seat_each"),)

    @property
    def awake(self) -> bool:
        """Whether one of this seat's screens is listening for changes."""
        return self.awake_until is not None and self.awake_until > timezone.now()

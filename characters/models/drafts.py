from django.conf import settings
from django.db import models
from django.db.models import Q

from palantir.campaigns.models import Seat


class HeroDraft(models.Model):
    """A hero in the making. It follows its seat to a new phone; made alone, it has no seat yet."""

    seat = models.OneToOneField(Seat, models.CASCADE, null=True, related_name="+")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    game = models.CharField(max_length=20)
    choices = models.JSONField(default=dict)  # the game's own draft
    paper = models.JSONField(default=dict)  # the "from paper" form, as it was typed

    class Meta:
        constraints = (
            models.CheckConstraint(name="draft_owner", condition=Q(seat=None) ^ Q(user=None)),
            models.UniqueConstraint(name="one_draft_a_game", fields=("user", "game")),
        )

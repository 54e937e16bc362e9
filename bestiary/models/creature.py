from django.conf import settings
from django.db import models

from palantir.campaigns.ids import Identified
from palantir.campaigns.models import Seat
from palantir.rules.limits import NAME_LENGTH


class Creature(Identified):
    """One of a GM's own creatures, in any game. Its numbers are in its game's table."""

    # Null once its owner has deleted it, for as long as an encounter still uses it.
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="creatures"
    )
    made_at = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    game = models.CharField(max_length=20)
    name = models.CharField(max_length=NAME_LENGTH)
    folded_name = models.TextField()
    revision = models.CharField(max_length=64)  # the key of the form that last saved it

    class Meta:
        ordering = ("folded_name", "id")

    @classmethod
    def kept_by(cls, seat: Seat) -> models.QuerySet["Creature"]:
        """A guest who recovers a seat is a new user, and gets back what they made from it."""
        own = models.Q(owner=seat.user_id)
        recovered = models.Q(
            made_at__user=seat.user_id, owner__isnull=False, owner__username__isnull=True
        )
        return Creature.objects.filter(own | recovered, game=seat.campaign.game)

from django.db import models

from palantir.campaigns.ids import Ordered
from palantir.campaigns.models import Campaign
from palantir.rules.limits import NAME_LENGTH


class KeptPerson(Ordered):
    """A non-player character, for the GMs' eyes only."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    name = models.CharField(max_length=NAME_LENGTH)
    look = models.TextField()
    mannerism = models.TextField()
    quirk = models.TextField()
    notes = models.TextField()

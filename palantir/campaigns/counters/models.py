from django.db import models
from django.db.models import F, Q

from palantir.campaigns.ids import Ordered
from palantir.campaigns.models import Campaign
from palantir.rules.limits import NAME_LENGTH


class Counter(Ordered):
    """Columns are named as in the rules' dataclass, which explains them."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    theme = models.CharField(max_length=NAME_LENGTH)
    subject = models.CharField(max_length=NAME_LENGTH)
    triggers = models.TextField()
    thresholds = models.JSONField()
    low = models.PositiveSmallIntegerField()
    high = models.PositiveSmallIntegerField()
    falling = models.BooleanField()
    secret = models.BooleanField()
    value = models.PositiveSmallIntegerField()

    class Meta(Ordered.Meta):
        constraints = (
            models.CheckConstraint(
                name="counter_in_bounds", condition=Q(value__gte=F("low"), value__lte=F("high"))
            ),
        )

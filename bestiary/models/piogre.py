"""PIOGRE's adversaries. Columns are named as in the rules' dataclass, which explains them."""

from django.db import models

from bestiary.models.creature import Creature
from palantir.rules.piogre.terms import DEFENCE

Count = models.PositiveSmallIntegerField


class PiogreStats(models.Model):
    creature = models.OneToOneField(
        Creature, models.CASCADE, primary_key=True, related_name="piogre"
    )
    body = Count()
    mind = Count()
    endurance = Count()
    body_defence = Count()
    mind_defence = Count()
    skills = models.JSONField()
    instincts = models.JSONField()
    traits = models.JSONField()
    text = models.TextField()

    class Meta:
        constraints = (
            models.CheckConstraint(
                name="piogre_stats",
                condition=models.Q(
                    endurance__gte=1, body_defence__gte=DEFENCE, mind_defence__gte=DEFENCE
                ),
            ),
        )

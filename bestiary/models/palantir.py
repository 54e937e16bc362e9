"""Palantír's creatures. Columns are named as in the rules' dataclass, which explains them."""

from django.db import models

from bestiary.models.creature import Creature
from palantir.campaigns.columns import one_of
from palantir.rules.palantir.terms import DamageType


class PalantirStats(models.Model):
    creature = models.OneToOneField(
        Creature, models.CASCADE, primary_key=True, related_name="palantir"
    )
    level = models.PositiveSmallIntegerField()
    endurance = models.PositiveSmallIntegerField()
    armour = models.PositiveSmallIntegerField()
    attacks = models.PositiveSmallIntegerField()
    damage = models.PositiveSmallIntegerField()
    damage_type = models.CharField(max_length=12)
    abilities = models.JSONField()
    description = models.TextField()

    class Meta:
        constraints = (
            one_of("stats_damage_type", "damage_type", DamageType),
            models.CheckConstraint(
                name="stats_of_a_living_creature",
                condition=models.Q(level__gte=1, endurance__gte=1, attacks__gte=1),
            ),
        )

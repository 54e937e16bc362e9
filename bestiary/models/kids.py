"""The adversaries of 2d6 Adventures. Columns are named as in the rules' dataclass."""

from django.db import models

from bestiary.models.creature import Creature

Count = models.PositiveSmallIntegerField


class KidsStats(models.Model):
    creature = models.OneToOneField(Creature, models.CASCADE, primary_key=True, related_name="kids")
    look = models.CharField(max_length=12)
    level = Count()
    strength = Count()
    agility = Count()
    intelligence = Count()
    hit_points = Count()
    melee_levels = Count()
    melee = Count(null=True)
    shooting_levels = Count()
    shooting = Count(null=True)
    armour = Count(null=True)
    text = models.TextField()

    class Meta:
        constraints = (
            models.CheckConstraint(
                name="kids_living_creature", condition=models.Q(level__gte=1, hit_points__gte=1)
            ),
        )

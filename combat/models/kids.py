"""The fights of 2d6 Adventures. Columns are named as in the rules' dataclasses."""

from django.db import models

from combat.models.fights import Combatant, Fight


class KidsFight(models.Model):
    fight = models.OneToOneField(Fight, models.CASCADE, primary_key=True, related_name="+")
    acted = models.BooleanField()
    loot_coins = models.PositiveIntegerField()
    loot = models.JSONField()


class KidsFoe(models.Model):
    combatant = models.OneToOneField(Combatant, models.CASCADE, primary_key=True, related_name="+")
    # A copy of the bestiary's entry, so that editing that never alters a fight under way.
    creature = models.JSONField()
    hit_points = models.PositiveSmallIntegerField()
    fled = models.BooleanField()
    paid = models.BooleanField()
    modifier = models.SmallIntegerField()
    ruled_out = models.CharField(max_length=24, null=True)

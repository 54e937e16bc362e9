"""Palantír's fights. Columns are named as in the rules' dataclasses, which explain them."""

from django.db import models

from characters.models import Character
from combat.models.fights import Combatant, Fight
from palantir.campaigns.columns import one_of
from palantir.campaigns.ids import Identified


class PalantirFight(models.Model):
    fight = models.OneToOneField(Fight, models.CASCADE, primary_key=True, related_name="+")
    opening = models.CharField(max_length=10, null=True)
    spent = models.SmallIntegerField()
    quivers = models.JSONField()
    saw_magic = models.BooleanField(default=False)
    loot_coins = models.PositiveIntegerField()
    loot = models.JSONField()


class PalantirCreature(models.Model):
    combatant = models.OneToOneField(Combatant, models.CASCADE, primary_key=True, related_name="+")
    # A copy of the bestiary's entry, so that editing that never alters a fight under way.
    creature = models.JSONField()
    leader = models.BooleanField()
    endurance = models.PositiveSmallIntegerField()
    wounds = models.PositiveSmallIntegerField()
    left = models.CharField(max_length=10)
    bloodied = models.BooleanField()
    hurt_by = models.JSONField()
    used = models.JSONField()
    stood_firm = models.JSONField()
    tags = models.JSONField()
    afflictions = models.JSONField()

    class Meta:
        constraints = (one_of("creature_left", "left", ("", "fled", "yielded")),)


class PalantirTally(Identified):
    fight = models.ForeignKey(Fight, models.CASCADE, related_name="+")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    dealt = models.PositiveIntegerField()
    lost = models.PositiveIntegerField()
    felled = models.PositiveIntegerField()

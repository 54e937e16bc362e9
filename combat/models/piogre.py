"""PIOGRE's fights. Columns are named as in the rules' dataclasses, which explain them."""

from django.db import models

from characters.models.piogre import PiogreNumbers
from combat.models.fights import Combatant, Fight


class PiogreFight(models.Model):
    fight = models.OneToOneField(Fight, models.CASCADE, primary_key=True, related_name="+")
    scores = models.JSONField()
    order = models.JSONField()
    spent = models.JSONField()
    hit = models.JSONField(null=True)


class PiogreFoe(PiogreNumbers):
    combatant = models.OneToOneField(Combatant, models.CASCADE, primary_key=True, related_name="+")
    kin = models.JSONField()
    text = models.JSONField()
    left = models.BooleanField()

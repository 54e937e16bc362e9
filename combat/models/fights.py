from django.db import models

from characters.models import Character
from palantir.campaigns.columns import one_of
from palantir.campaigns.ids import Identified, Ordered
from palantir.campaigns.models import Campaign


class Fight(Identified):
    """A campaign's fight of the moment, in any game. The journal remembers the earlier ones."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="fight")
    name = models.JSONField()
    phase = models.CharField(max_length=12)
    round = models.PositiveIntegerField()
    turn = models.CharField(max_length=24)
    acting = models.CharField(max_length=24, null=True)
    taken = models.JSONField()


class Combatant(Ordered):
    """A hero, or else a creature with a name of its own. Its numbers are in its game's tables."""

    fight = models.ForeignKey(Fight, models.CASCADE, related_name="combatants")
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="+")
    name = models.JSONField(null=True)
    number = models.PositiveSmallIntegerField(default=0)
    side = models.CharField(max_length=10, default="heroes")
    hidden = models.BooleanField(default=False)

    class Meta(Ordered.Meta):
        constraints = (
            one_of("combatant_side", "side", ("heroes", "enemies")),
            models.CheckConstraint(
                name="hero_or_creature",
                condition=models.Q(character__isnull=True) ^ models.Q(name__isnull=True),
            ),
        )

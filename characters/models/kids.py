"""The heroes of 2d6 Adventures. Columns are named as in the rules' dataclasses."""

from django.db import models
from django.db.models import F, Q

from characters.models.character import Character
from palantir.campaigns.columns import one_of
from palantir.campaigns.ids import Ordered
from palantir.campaigns.models import Campaign
from palantir.rules.kids.hero import TOP_LEVEL
from palantir.rules.kids.schools import School
from palantir.rules.limits import NAME_LENGTH

Count = models.PositiveSmallIntegerField


class KidsSheet(models.Model):
    character = models.OneToOneField(
        Character, models.CASCADE, primary_key=True, related_name="kids_sheet"
    )
    strength = Count()
    agility = Count()
    intelligence = Count()
    skills = models.JSONField()
    native_tongue = models.CharField(max_length=NAME_LENGTH)
    languages = models.JSONField()
    level = Count()
    xp = models.PositiveIntegerField()

    hit_points = Count()
    max_hit_points = Count()
    struggles = Count()
    doomed = models.BooleanField()
    tended = models.BooleanField()

    school = models.CharField(max_length=12, null=True)
    barred = Count()
    coins = models.PositiveIntegerField()

    modifier = models.SmallIntegerField()
    ruled_out = models.CharField(max_length=24, null=True)

    class Meta:
        constraints = (
            models.CheckConstraint(name="kids_level", condition=Q(level__range=(1, TOP_LEVEL))),
            models.CheckConstraint(
                name="kids_hit_points", condition=Q(hit_points__lte=F("max_hit_points"))
            ),
            one_of("kids_school", "school", School),
        )


class KidsItem(Ordered):
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    name = models.JSONField()
    count = Count()
    melee = Count(null=True)
    shooting = Count(null=True)
    reach = Count()
    armour = Count(null=True)

    class Meta(Ordered.Meta):
        constraints = (models.CheckConstraint(name="kids_item_count", condition=Q(count__gte=1)),)


class Spell(Ordered):
    name = models.JSONField()
    school = models.CharField(max_length=12)
    text = models.JSONField()

    class Meta(Ordered.Meta):
        abstract = True
        constraints = (one_of("%(class)s_school", "school", School),)


class KidsKnownSpell(Spell):
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    key = models.CharField(max_length=24)
    spent = models.BooleanField()


class KidsWrittenSpell(Spell):
    """One that the GM has added to the spell book. Its id is its key."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")


class KidsParty(models.Model):
    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="+")
    day = models.PositiveIntegerField(default=1)

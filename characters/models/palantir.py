"""Palantír's heroes. Columns are named as in the rules' dataclasses, which explain them."""

from django.db import models
from django.db.models import F, Q

from characters.models.character import Character
from palantir.campaigns.columns import one_of
from palantir.campaigns.ids import Ordered
from palantir.campaigns.models import Campaign
from palantir.rules import usage
from palantir.rules.limits import NAME_LENGTH
from palantir.rules.palantir.hero import TOP_LEVEL, Consciousness
from palantir.rules.palantir.items import Kind

Count = models.PositiveSmallIntegerField


class PalantirSheet(models.Model):
    character = models.OneToOneField(
        Character, models.CASCADE, primary_key=True, related_name="palantir_sheet"
    )
    strength = Count()
    dexterity = Count()
    constitution = Count()
    mind = Count()
    charisma = Count()
    people = models.JSONField(null=True)
    backgrounds = models.JSONField()
    talents = models.JSONField()
    level = Count()
    xp = Count()

    endurance = Count()
    bravery = Count()
    coins = models.PositiveIntegerField()

    wounded = models.BooleanField()
    poisoned = models.BooleanField()
    venom = models.BooleanField()
    hunger = Count()
    fed = models.BooleanField()
    exhaustion = models.CharField(max_length=10)
    consciousness = models.CharField(max_length=10)
    countdown = Count()
    just_fell = models.BooleanField()
    scars = Count()
    afflictions = models.JSONField()

    used = models.JSONField()
    auto_defence = models.BooleanField()

    own_talents = models.JSONField()
    essences = models.JSONField()
    extensions = models.JSONField()
    hope = models.JSONField()
    off_balance = models.BooleanField()

    class Meta:
        constraints = (
            models.CheckConstraint(name="sheet_level", condition=Q(level__range=(1, TOP_LEVEL))),
            models.CheckConstraint(
                name="sheet_endurance", condition=Q(endurance__lte=10 + 3 * F("constitution"))
            ),
            one_of("sheet_consciousness", "consciousness", Consciousness),
        )


class PalantirItem(Ordered):
    """With no character, it is in the party's stash."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    character = models.ForeignKey(Character, models.CASCADE, null=True, related_name="+")
    # Checked at commit, and never cascaded: the rules unload a mount before it goes.
    inside = models.ForeignKey("self", models.DO_NOTHING, null=True, related_name="+")

    name = models.JSONField()
    kind = models.CharField(max_length=12)
    notes = models.JSONField()
    slots = Count()
    price = models.PositiveIntegerField()
    hands = Count()
    equipped = models.BooleanField()
    broken = models.BooleanField()
    usage = Count(null=True)
    count = Count(null=True)
    powers = models.JSONField()
    damage = models.CharField(max_length=20)
    damage_type = models.CharField(max_length=12)
    range = models.CharField(max_length=12)
    ammunition = models.CharField(max_length=12)
    armour = Count()
    piece = models.CharField(max_length=12)
    spell = models.JSONField(null=True)
    scroll = models.BooleanField()
    capacity = Count()
    coins = models.PositiveIntegerField()

    class Meta(Ordered.Meta):
        constraints = (
            one_of("item_kind", "kind", Kind),
            one_of("item_usage", "usage", (usage.EMPTY, *usage.SIZES)),
            models.CheckConstraint(name="item_hands", condition=Q(hands__lte=2)),
        )


class PalantirParty(models.Model):
    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="+")
    day = models.PositiveIntegerField(default=1)
    coins = models.PositiveIntegerField(default=0)


class PalantirHouse(models.Model):
    """A campaign's options and house rules. Each list is in the order in which it was written."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="+")
    options = models.JSONField(default=dict)
    essences = models.JSONField(default=list)
    conditions = models.JSONField(default=list)
    peoples = models.JSONField(default=list)
    backgrounds = models.JSONField(default=list)
    talents = models.JSONField(default=list)
    wares = models.JSONField(default=list)
    spells = models.JSONField(default=list)
    prices = models.JSONField(default=dict)


class PalantirLongAction(Ordered):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    name = models.CharField(max_length=NAME_LENGTH)
    days = Count()
    done = Count()

    class Meta(Ordered.Meta):
        constraints = (models.CheckConstraint(name="work_done", condition=Q(done__lte=F("days"))),)

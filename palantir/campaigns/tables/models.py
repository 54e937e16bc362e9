from typing import Self

from django.db import models
from django.db.models import Q
from pydantic_core import to_jsonable_python

from palantir.campaigns.ids import Identified
from palantir.campaigns.models import Campaign
from palantir.rules import limits
from palantir.rules.notation import Pool
from palantir.rules.tables.table import Entry, RandomTable


class CampaignTable(Identified):
    """A GM's own table. Its entries are only right together, so they are saved as one."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="random_tables")
    title = models.CharField(max_length=limits.NAME_LENGTH)
    source = models.CharField(max_length=limits.LINE_LENGTH, blank=True)
    dice = models.PositiveSmallIntegerField()
    sides = models.PositiveSmallIntegerField()
    bonus = models.SmallIntegerField(default=0)
    entries = models.JSONField()
    # The key of the built-in table that this one replaces.
    stands_for = models.CharField(max_length=24, blank=True)
    # The key of the form that saved it last.
    revision = models.CharField(max_length=64, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "stands_for"], condition=~Q(stands_for=""), name="one_stand_in"
            ),
            models.CheckConstraint(condition=Q(dice__gte=1, sides__gte=1), name="table_has_dice"),
        ]

    @property
    def die(self) -> Pool:
        return Pool(self.dice, self.sides, self.bonus)

    @property
    def table(self) -> RandomTable:
        entries = (Entry(**{**each, "items": tuple(each["items"])}) for each in self.entries)
        return RandomTable(self.title, self.die, tuple(entries), self.source)

    def holding(self, table: RandomTable) -> Self:
        self.title, self.source = str(table.title), table.source
        self.dice, self.sides, self.bonus = table.die.count, table.die.sides, table.die.bonus
        self.entries = to_jsonable_python(table.entries)
        return self

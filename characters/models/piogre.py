"""PIOGRE's heroes. Columns are named as in the rules' dataclasses, which explain them."""

from typing import ClassVar

from django.db import models
from django.db.models import Q

from characters.models.character import Character
from palantir.rules.limits import NAME_LENGTH
from palantir.rules.piogre.characters import TOP_LEVEL
from palantir.rules.piogre.terms import HIGHEST

Count = models.PositiveSmallIntegerField


class PiogreNumbers(models.Model):
    """Heroes and adversaries have the same sheet."""

    skills = models.JSONField()
    instincts = models.JSONField()
    traits = models.JSONField()
    body = Count()
    mind = Count()
    base_endurance = Count()
    endurance = Count()
    heroism = Count()
    wounds = models.JSONField()
    items = models.JSONField()
    focuses = models.JSONField()
    shrugged_off = Count()

    class Meta:
        abstract = True
        constraints: ClassVar[tuple[models.BaseConstraint, ...]] = (
            models.CheckConstraint(
                name="%(class)s_numbers",
                condition=Q(body__lte=HIGHEST, mind__lte=HIGHEST, base_endurance__gte=1),
            ),
        )


class PiogreSheet(PiogreNumbers):
    character = models.OneToOneField(
        Character, models.CASCADE, primary_key=True, related_name="piogre_sheet"
    )
    species = models.CharField(max_length=NAME_LENGTH)
    level = Count()
    levels_due = Count()
    gains = models.JSONField()
    wish = models.JSONField(null=True)

    class Meta(PiogreNumbers.Meta):
        constraints = (
            *PiogreNumbers.Meta.constraints,
            models.CheckConstraint(name="piogre_level", condition=Q(level__range=(1, TOP_LEVEL))),
        )

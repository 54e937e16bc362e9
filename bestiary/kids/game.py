"""The adversaries of 2d6 Adventures, as the bestiary sees them."""

from django.utils.translation import gettext

from bestiary.games import Creatures, OnTheFly
from bestiary.kids.editor import AdversaryForm, OnTheFlyForm
from bestiary.models.kids import KidsStats
from palantir.campaigns.columns import Shape
from palantir.rules.kids import adversaries


def _summary(creature: adversaries.Adversary) -> str:
    return gettext("{points} HP · {worth} XP").format(
        points=creature.hit_points, worth=creature.worth
    )


CREATURES = Creatures(
    shape=Shape(adversaries.Adversary),
    originals=adversaries.ADVERSARIES,
    stats=KidsStats,
    blank=adversaries.on_the_fly("", level=1),
    form=AdversaryForm,
    stat_block="bestiary/kids/stat_block.html",
    summary=_summary,
    level=lambda creature: creature.level,
    on_the_fly=OnTheFly(OnTheFlyForm, adversaries.on_the_fly),
)

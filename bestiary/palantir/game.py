"""Palantír's creatures, as the bestiary sees them."""

from django.utils.translation import gettext

from bestiary.games import Creatures, OnTheFly
from bestiary.models import PalantirStats
from bestiary.palantir.editor import PalantirCreatureForm
from bestiary.palantir.on_the_fly import OnTheFlyForm, morale_of
from palantir.campaigns.columns import Shape
from palantir.rules.palantir import book, creature_recipes


def _summary(creature: book.Creature) -> str:
    return gettext("{endurance} endurance · {attacks} × {damage} damage").format(
        endurance=creature.max_endurance, attacks=creature.attacks, damage=creature.damage
    )


CREATURES = Creatures(
    shape=Shape(book.Creature),
    from_the_book=book.BOOK_CREATURES,
    originals=book.ORIGINAL_CREATURES,
    stats=PalantirStats,
    blank=creature_recipes.on_the_fly("", level=1),
    form=PalantirCreatureForm,
    stat_block="bestiary/palantir/stat_block.html",
    editor="bestiary/palantir/editor.html",
    summary=_summary,
    level=lambda creature: creature.level,
    keywords=lambda creature: [ability.name for ability in creature.abilities],
    on_the_fly=OnTheFly(OnTheFlyForm, creature_recipes.on_the_fly, morale_of),
)

"""What a GM may build a creature from: a level alone, and the effects that creatures obey."""

from dataclasses import dataclass

from palantir.rules.names import Name
from palantir.rules.palantir.book import BOOK_CREATURES, Creature
from palantir.rules.palantir.effects import Does, When
from palantir.rules.palantir.terms import Period

ON_THE_FLY_LEVELS = range(1, 7)
ARMOURS = (0, 2, 3, 4)  # none, light, medium, full
PERIODS = (Period.ROUND, Period.FIGHT)  # a creature lasts one fight, so none longer would differ

ON_A_BLOW = tuple(When)
MORALE = next(each for each in BOOK_CREATURES["goblin"].abilities if each.key == "morale")


@dataclass(frozen=True, slots=True)
class Recipe:
    """What the rules read of one kind of effect."""

    needs: tuple[str, ...] = ()
    may_have: tuple[str, ...] = ()
    whens: tuple[When, ...] = (When.ALWAYS,)

    @property
    def parts(self) -> tuple[str, ...]:
        return (*self.needs, *self.may_have, *(["when"] if len(self.whens) > 1 else []))


# `usage` is an effect's `amount`, `rounds` that or its `dice`, and `damage_type` its only one.
RECIPES = {
    Does.ADVANTAGE: Recipe(whens=ON_A_BLOW),
    Does.DISADVANTAGE: Recipe(whens=ON_A_BLOW),
    Does.ACTION_POINTS: Recipe(("amount",), whens=(When.ALWAYS, When.UNDER_HALF)),
    Does.ONGOING: Recipe(("usage", "damage_type"), ("label",), ON_A_BLOW),
    Does.INFLICT: Recipe(("label",), ("rounds",), ON_A_BLOW),
    Does.POISON: Recipe(whens=ON_A_BLOW),
    Does.BREATH: Recipe(("dice", "damage_type")),
    Does.RESIST: Recipe(("damage_types",)),
    Does.VULNERABLE: Recipe(("damage_types",)),
    Does.REGENERATE: Recipe(("amount",), ("damage_types",)),
    Does.MORALE: Recipe(whens=(When.ALWAYS, When.UNDER_HALF, When.LEADERLESS)),
}


def is_counted(does: Does | None) -> bool:
    """Whether a use limit would hold. Any other effect applies by itself, each time that it can."""
    return does in (None, Does.BREATH)


def on_the_fly(name: Name, level: int, armour: int = 0, *, morale: bool = False) -> Creature:
    return Creature(
        name=name,
        level=level,
        endurance=5 * level,
        damage=3 + level,
        armour=armour,
        abilities=(MORALE,) if morale else (),
    )

"""The choices of the book's ten steps, and the hero who comes of them."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from palantir.rules.names import Id, Line, Text, Word
from palantir.rules.palantir import equipment
from palantir.rules.palantir.book import (
    Background,
    People,
    Ware,
)
from palantir.rules.palantir.creation.story import Story
from palantir.rules.palantir.hero import TALENTS_AT_LEVEL, XP_FOR_LEVEL, Hero, Level, Score
from palantir.rules.palantir.house import BY_THE_BOOK, House
from palantir.rules.palantir.terms import Amount, Attribute
from palantir.rules.palantir.trade import owned

POINTS = 6
MOST_IN_ONE = 2
STARTING_TALENTS = TALENTS_AT_LEVEL[0]


class Stage(StrEnum):
    """The book's steps. Its fifth to seventh only follow from the attributes, and go with them."""

    PEOPLE = auto()
    BACKGROUNDS = auto()
    TRAITS = auto()
    ATTRIBUTES = auto()
    TALENTS = auto()
    ARC = auto()
    EQUIPMENT = auto()
    NAME = auto()


STORY_LINES = {
    Stage.TRAITS: ("trait", "foreign_trait", "desire", "foreign_desire"),
    Stage.ARC: ("personality", "goal", "arc"),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Draft:
    """The choices made so far, legal or not."""

    name: Word = ""
    level: Level = 1  # of the hero whom this one replaces
    people: People | None = None
    backgrounds: tuple[Background | None, Background | None] = (None, None)
    story: Story = field(default_factory=Story)
    bonds: dict[Id, Line] = field(default_factory=dict)
    scores: dict[Attribute, Score] = field(default_factory=lambda: dict.fromkeys(Attribute, 0))
    talents: tuple[Id, ...] = ()
    basket: dict[Id, Amount] = field(default_factory=dict)

    @property
    def points_left(self) -> int:
        return POINTS - sum(self.scores.values())

    def bought(self, house: House) -> list[Ware]:
        """Whatever the GM has since taken off the shelves is left out."""
        stock = house.catalogue.items()
        return [ware for key, ware in stock for _ in range(self.basket.get(key, 0))]

    def cost(self, house: House) -> int:
        return sum(ware.price for ware in self.bought(house))

    def telling(self, **lines: Text) -> "Draft":
        return replace(self, story=replace(self.story, **lines))

    def with_background(self, slot: int, past: Background | None) -> "Draft":
        first, second = self.backgrounds
        return replace(self, backgrounds=(first, past) if slot else (past, second))


def hero_from(draft: Draft, *, id: str, purse: int, house: House = BY_THE_BOOK) -> Hero:
    """A replacement has the XP of the level that they replace, and takes each level in turn."""
    hero = Hero(
        id=id,
        name=draft.name,
        scores={attribute: draft.scores[attribute] for attribute in Attribute},
        people=draft.people,
        backgrounds=tuple(filter(None, draft.backgrounds)),
        xp=XP_FOR_LEVEL[draft.level - 1],
        endurance=0,
        coins=max(0, purse - draft.cost(house)),
    )
    hero.endurance = hero.max_endurance
    hero.set_talents(house.talents_among(draft.talents))
    # What was chosen comes first, so that it gets the free hands.
    brought = [item for past in hero.backgrounds for item in past.items]
    for number, item in enumerate([*draft.bought(house), *brought]):
        hero.items += (equipment.ready(hero, owned(item, f"item_{number}")),)
    return hero

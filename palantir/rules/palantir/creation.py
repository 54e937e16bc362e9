"""Making a hero: the choices of the book's ten steps, what is wrong with them, and rolling them."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum, auto
from typing import Any, TypeVar

from palantir.rules import limits
from palantir.rules.dice import Dice, Die
from palantir.rules.names import Id, Line, Text, Word, folded, spellings
from palantir.rules.palantir import equipment
from palantir.rules.palantir.book import (
    CATALOGUE,
    PEOPLES,
    Background,
    People,
    Shelf,
    Ware,
)
from palantir.rules.palantir.hero import TALENTS_AT_LEVEL, XP_FOR_LEVEL, Hero, Level, Score
from palantir.rules.palantir.house import BY_THE_BOOK, House
from palantir.rules.palantir.items import Kind
from palantir.rules.palantir.terms import Amount, Attribute
from palantir.rules.palantir.trade import owned
from palantir.rules.tables.origins import BOOK_PASTS, Origins

T = TypeVar("T")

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


@dataclass(frozen=True, slots=True, kw_only=True)
class Story:
    """What guides a player, and changes no roll."""

    trait: Text = ""
    foreign_trait: Text = ""
    desire: Text = ""
    foreign_desire: Text = ""
    personality: Text = ""
    goal: Text = ""
    arc: Text = ""


# By line, the table that it is rolled on.
STORY_TABLES = {
    "trait": "traits",
    "foreign_trait": "traits",
    "desire": "desires",
    "foreign_desire": "desires",
    "personality": "personalities",
    "goal": "goals",
    "arc": "arcs",
}
STORY_LINES = {
    Stage.TRAITS: ("trait", "foreign_trait", "desire", "foreign_desire"),
    Stage.ARC: ("personality", "goal", "arc"),
}


def contradictions(story: Story) -> list[str]:
    """The foreign trait or desire, if it is the very one that fits."""
    pairs = {
        "foreign_trait": (story.trait, story.foreign_trait),
        "foreign_desire": (story.desire, story.foreign_desire),
    }
    return [
        line
        for line, (fitting, foreign) in pairs.items()
        if fitting and set(spellings(fitting)) & set(spellings(foreign))
    ]


@dataclass(frozen=True, slots=True, kw_only=True)
class Draft:
    """The choices made so far, legal or not."""

    name: Word = ""
    level: Level = 1  # of the hero whom this one replaces
    people: People | None = None
    backgrounds: tuple[Background | None, Background | None] = (None, None)
    story: Story = Story()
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


# Checking


@dataclass(frozen=True, slots=True)
class Flaw:
    """A departure from the rules. `reason` is a code, worded in the reader's language."""

    reason: str
    about: str = ""  # the choice that it concerns
    details: dict[str, Any] = field(default_factory=dict)


def flaws(draft: Draft, stage: Stage, *, purse: int, house: House = BY_THE_BOOK) -> Iterator[Flaw]:
    """What must change before the hero can play. A story left blank can wait."""
    match stage:
        case Stage.PEOPLE if draft.people is None:
            yield Flaw("no_people", "people")
        case Stage.PEOPLE if draft.people and not draft.people.name:
            yield Flaw("unnamed", "people_name")
        case Stage.BACKGROUNDS:
            yield from _background_flaws(draft)
        case Stage.TRAITS:
            yield from (Flaw("contradiction", line) for line in contradictions(draft.story))
        case Stage.ATTRIBUTES if max(draft.scores.values()) > MOST_IN_ONE:
            yield Flaw("score_too_high", details={"most": MOST_IN_ONE})
        case Stage.ATTRIBUTES if draft.points_left:
            yield Flaw("points", details={"spent": POINTS - draft.points_left, "due": POINTS})
        case Stage.TALENTS if (
            chosen := len(house.talents_among(draft.talents))
        ) != STARTING_TALENTS:
            yield Flaw("talents", details={"chosen": chosen, "due": STARTING_TALENTS})
        case Stage.EQUIPMENT if draft.cost(house) > purse:
            yield Flaw("overspent", details={"amount": draft.cost(house) - purse})
        case Stage.EQUIPMENT if _item_count(draft, house) > limits.ITEMS:
            yield Flaw("too_many_items", details={"most": limits.ITEMS})
        case Stage.NAME if not draft.name:
            yield Flaw("unnamed", "name")


def _item_count(draft: Draft, house: House) -> int:
    return len(draft.bought(house)) + sum(len(past.items) for past in draft.backgrounds if past)


def _background_flaws(draft: Draft) -> Iterator[Flaw]:
    for slot, past in enumerate(draft.backgrounds):
        if past is None:
            yield Flaw("no_background", f"past{slot}")
        elif not past.name:
            yield Flaw("unnamed", f"past{slot}_name")
        elif slot and past == draft.backgrounds[0]:
            yield Flaw("same_background", f"past{slot}")


def settled(draft: Draft, stage: Stage, *, purse: int, house: House = BY_THE_BOOK) -> bool:
    """Whether a step has been taken, rather than left for later."""
    lines = [getattr(draft.story, line) for line in STORY_LINES.get(stage, ())]
    skipped = not all(lines) or (stage is Stage.EQUIPMENT and not draft.basket)
    return not skipped and not any(flaws(draft, stage, purse=purse, house=house))


def first_flawed(draft: Draft, *, purse: int, house: House = BY_THE_BOOK) -> Stage | None:
    return next((s for s in Stage if any(flaws(draft, s, purse=purse, house=house))), None)


def advice(hero: Hero) -> Iterator[Flaw]:
    """Legal, and likely to be regretted."""
    if hero.load > hero.capacity:
        yield Flaw("overloaded", details={"load": hero.load, "capacity": hero.capacity})
    quivers = {item.ammunition for item in hero.items if item.kind is Kind.AMMUNITION}
    lacking = {item.ammunition for item in hero.items if item.kind is Kind.WEAPON} - {"", *quivers}
    yield from (Flaw(f"no_{ammunition}") for ammunition in sorted(lacking))
    if not any(item.kind is Kind.RATIONS for item in hero.items):
        yield Flaw("no_rations")


# Rolling

MELEE_WEAPONS = ("sword", "axe", "mace", "spear", "greatsword", "halberd")
AMMUNITION = {"bow": "arrows", "sling": "sling_stones"}
ODDS_AND_ENDS = [
    key
    for key, ware in CATALOGUE.items()
    if ware.shelf is Shelf.COMMON and key not in ("rations", "torches", "quiver", "lamp_oil")
]


@dataclass(frozen=True, slots=True)
class Roller:
    """Makes a draft's choices by chance. What its player wrote is never rolled over."""

    dice: Dice
    purse: int
    taken_names: Collection[str] = ()
    origins: Origins = field(default_factory=Origins)

    def again(self, draft: Draft, stage: Stage) -> Draft:
        return self._complete(_cleared(draft, stage, self.origins), stage)

    def the_rest(self, draft: Draft) -> Draft:
        for stage in Stage:
            draft = self._complete(draft, stage)
        return draft

    def background(self, draft: Draft, slot: int, table: str) -> Draft:
        """A row that the hero has already is rolled again."""
        past = self.origins.draw(table, self.dice, lambda row: row not in draft.backgrounds)
        return draft.with_background(slot, past)

    def _pick(self, rows: Iterable[T]) -> T:
        table = list(rows)
        (face,) = self.dice.roll([Die(len(table), "table")], "")
        return table[face - 1]

    def _complete(self, draft: Draft, stage: Stage) -> Draft:
        match stage:
            case Stage.PEOPLE if draft.people in (None, People("")):
                return replace(draft, people=self._pick(self.origins.peoples.values()))
            case Stage.BACKGROUNDS:
                for slot, table in enumerate(BOOK_PASTS):
                    if draft.backgrounds[slot] in (None, Background("")):
                        draft = self.background(draft, slot, table)
            case Stage.TRAITS | Stage.ARC:
                for line in STORY_LINES[stage]:
                    draft = draft if getattr(draft.story, line) else self._line(draft, line)
            case Stage.ATTRIBUTES:
                while draft.points_left > 0:
                    raised = self._pick(a for a in Attribute if draft.scores[a] < MOST_IN_ONE)
                    draft = replace(draft, scores=draft.scores | {raised: draft.scores[raised] + 1})
            case Stage.TALENTS:
                house = self.origins.house
                draft = replace(draft, talents=tuple(house.talents_among(draft.talents)))
                while len(draft.talents) < STARTING_TALENTS:
                    talent = self._pick(k for k in house.every_talent if k not in draft.talents)
                    draft = replace(draft, talents=(*draft.talents, talent))
            case Stage.EQUIPMENT if not draft.basket:
                return self._outfit(draft)
            case Stage.NAME if not draft.name:
                taken = set(map(folded, self.taken_names))
                name = self.origins.draw("names", self.dice, lambda row: folded(row) not in taken)
                return replace(draft, name=name)
        return draft

    def _line(self, draft: Draft, line: str) -> Draft:
        told = {
            word for each in fields(Story) for word in spellings(getattr(draft.story, each.name))
        }
        table = STORY_TABLES[line]
        drawn = self.origins.draw(table, self.dice, lambda row: told.isdisjoint(spellings(row)))
        return draft.telling(**{line: drawn})

    def _outfit(self, draft: Draft) -> Draft:
        """Most needed first, each if the purse and the hero's back allow it."""
        shoots = draft.scores[Attribute.DEXTERITY] > draft.scores[Attribute.STRENGTH]
        kits = [[w, AMMUNITION[w]] for w in AMMUNITION] if shoots else [[w] for w in MELEE_WEAPONS]
        kits = [[*kit, "rations"] for kit in kits if kit[0] in self.origins.house.catalogue]
        kit = self._pick([kit for kit in kits if self._buy(draft, *kit) != draft] or [["rations"]])
        protection = ["gambeson", "helmet"] + ["shield"] * (CATALOGUE[kit[0]].hands == 1)
        first = self._pick(ODDS_AND_ENDS)
        second = self._pick(ware for ware in ODDS_AND_ENDS if ware != first)
        draft = self._buy(draft, *kit)
        for ware in ("torches", self._pick(protection), first, second):
            draft = self._buy(draft, ware)
        return draft

    def _buy(self, draft: Draft, *wares: str) -> Draft:
        house = self.origins.house
        on_sale = [ware for ware in wares if ware in house.catalogue]
        richer = replace(draft, basket=draft.basket | dict.fromkeys(on_sale, 1))
        hero = hero_from(richer, id="new", purse=self.purse, house=house)
        return richer if richer.cost(house) <= self.purse and hero.load <= hero.capacity else draft


def _cleared(draft: Draft, stage: Stage, origins: Origins) -> Draft:
    match stage:
        case Stage.PEOPLE if draft.people in (PEOPLES | origins.peoples).values():
            return replace(draft, people=None)
        case Stage.BACKGROUNDS:
            listed = [past for table in BOOK_PASTS for past in origins.ever_drawn(table)]
            listed += origins.house.backgrounds
            first, second = (None if past in listed else past for past in draft.backgrounds)
            return replace(draft, backgrounds=(first, second))
        case Stage.TRAITS | Stage.ARC:
            drawn = [
                line
                for line in STORY_LINES[stage]
                if getattr(draft.story, line) in origins.ever_drawn(STORY_TABLES[line])
            ]
            return draft.telling(**dict.fromkeys(drawn, ""))
        case Stage.ATTRIBUTES:
            return replace(draft, scores=Draft().scores)
        case Stage.TALENTS:
            return replace(draft, talents=())
        case Stage.EQUIPMENT:
            return replace(draft, basket={})
        case Stage.NAME if draft.name in origins.ever_drawn("names"):
            return replace(draft, name="")
    return draft


def random_hero(dice: Dice, *, id: str, purse: int, taken_names: Collection[str] = ()) -> Hero:
    """A whole legal hero of level 1, ready to play."""
    return hero_from(Roller(dice, purse, taken_names).the_rest(Draft()), id=id, purse=purse)

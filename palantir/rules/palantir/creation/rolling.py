"""Making a draft's choices by chance."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, fields, replace
from typing import TypeVar

from palantir.rules.dice import Dice, pick
from palantir.rules.names import folded, spellings
from palantir.rules.palantir.book import CATALOGUE, PEOPLES, Background, People, Shelf
from palantir.rules.palantir.creation.draft import (
    MOST_IN_ONE,
    STARTING_TALENTS,
    STORY_LINES,
    Draft,
    Stage,
    hero_from,
)
from palantir.rules.palantir.creation.flaws import SHOT, Review
from palantir.rules.palantir.creation.origins import BOOK_PASTS, Origins
from palantir.rules.palantir.creation.story import STORY_TABLES, Story
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.terms import Attribute

T = TypeVar("T")

MELEE_WEAPONS = ("sword", "axe", "mace", "spear", "greatsword", "halberd")
RANGED_WEAPONS = ("bow", "sling")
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

    def hero(self, draft: Draft) -> Hero:
        return hero_from(draft, id="new", purse=self.purse, house=self.origins.house)

    def review(self, draft: Draft) -> Review:
        return Review(draft, self.purse, self.origins.house)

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

    def house_background(self, draft: Draft, slot: int) -> Draft:
        fresh = [past for past in self.origins.house.backgrounds if past not in draft.backgrounds]
        return draft.with_background(slot, self._pick(fresh)) if fresh else draft

    def _any_background(self, draft: Draft, slot: int, table: str) -> Draft:
        """The house's own are as likely as any row. One that brings items is a career."""
        own = [
            past
            for past in self.origins.house.backgrounds
            if bool(past.items) == (table == "careers") and past not in draft.backgrounds
        ]
        past = self._pick([*own, *[None] * len(self.origins.rows[table])]) if own else None
        return draft.with_background(slot, past) if past else self.background(draft, slot, table)

    def _name(self) -> str:
        """One that nobody could mistake for a companion's, while there is one."""
        taken = [folded(name) for name in self.taken_names]

        def free(name: str) -> bool:
            return folded(name) not in taken

        def distinct(name: str) -> bool:
            word = folded(name)
            return not any(word[:1] == other[:1] or word[-2:] == other[-2:] for other in taken)

        fits = distinct if any(map(distinct, self.origins.rows["names"])) else free
        name: str = self.origins.draw("names", self.dice, fits)
        return name

    def _pick(self, rows: Iterable[T]) -> T:
        return pick(self.dice, rows)

    def _complete(self, draft: Draft, stage: Stage) -> Draft:
        match stage:
            case Stage.PEOPLE if draft.people in (None, People("")):
                return replace(draft, people=self._pick(self.origins.peoples.values()))
            case Stage.BACKGROUNDS:
                for slot, table in enumerate(BOOK_PASTS):
                    if draft.backgrounds[slot] in (None, Background("")):
                        draft = self._any_background(draft, slot, table)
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
                return replace(draft, name=self._name())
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
        ranged = [[weapon, SHOT[CATALOGUE[weapon].ammunition]] for weapon in RANGED_WEAPONS]
        kits = ranged if shoots else [[weapon] for weapon in MELEE_WEAPONS]
        kits = [[*kit, "rations"] for kit in kits if kit[0] in self.origins.house.catalogue]
        kit = self._pick([kit for kit in kits if self.buy(draft, *kit) != draft] or [["rations"]])
        protection = ["gambeson", "helmet"] + ["shield"] * (CATALOGUE[kit[0]].hands == 1)
        first = self._pick(ODDS_AND_ENDS)
        second = self._pick(ware for ware in ODDS_AND_ENDS if ware != first)
        draft = self.buy(draft, *kit)
        for ware in ("torches", self._pick(protection), first, second):
            draft = self.buy(draft, ware)
        return draft

    def buy(self, draft: Draft, *wares: str) -> Draft:
        """One of each, or none if the purse or the hero's back would not bear them all."""
        house = self.origins.house
        on_sale = [ware for ware in wares if ware in house.catalogue]
        richer = replace(draft, basket=draft.basket | dict.fromkeys(on_sale, 1))
        hero = self.hero(richer)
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

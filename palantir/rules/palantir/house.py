"""All that one campaign adds to the book, or changes in it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import Any, Self

from palantir.rules.names import Id, Name, spellings
from palantir.rules.palantir.book import CATALOGUE, TALENTS, Background, People, Talent, Ware
from palantir.rules.palantir.homebrew import Essence, OwnCondition, Spell, key_of
from palantir.rules.palantir.terms import Coins

Rule = Essence | OwnCondition | People | Background | Talent | Ware | Spell


class Chapter(StrEnum):
    """Each is a field of `House`."""

    ESSENCES = auto()
    CONDITIONS = auto()
    PEOPLES = auto()
    BACKGROUNDS = auto()
    TALENTS = auto()
    WARES = auto()
    SPELLS = auto()

    @property
    def most(self) -> int:
        """Every essence is on every sheet."""
        return 10 if self is Chapter.ESSENCES else 100


@dataclass(frozen=True, kw_only=True)
class House:
    essences: tuple[Essence, ...] = ()
    conditions: tuple[OwnCondition, ...] = ()
    peoples: tuple[People, ...] = ()
    backgrounds: tuple[Background, ...] = ()
    talents: tuple[Talent, ...] = ()
    wares: tuple[Ware, ...] = ()
    spells: tuple[Spell, ...] = ()
    # Of the book's wares. One with no price is not for sale.
    prices: dict[Id, Coins | None] = field(default_factory=dict)

    def rules(self, chapter: Chapter) -> dict[Id, Any]:
        return {key_of(rule.name): rule for rule in getattr(self, chapter)}

    def having(self, chapter: Chapter, rules: list[Any]) -> Self:
        changed: dict[str, Any] = {chapter: tuple(rules)}
        return replace(self, **changed)

    def condition(self, name: Name) -> OwnCondition | None:
        if not self.conditions:
            return None
        wanted = set(spellings(name))
        return next((each for each in self.conditions if wanted & set(spellings(each.name))), None)

    @cached_property
    def every_talent(self) -> dict[Id, Talent]:
        """By category, and within each the book's first."""
        order = [talent.category for talent in TALENTS.values()]
        every = TALENTS | self.rules(Chapter.TALENTS)
        return dict(sorted(every.items(), key=lambda row: order.index(row[1].category)))

    def talents_among(self, keys: Iterable[Id]) -> dict[Id, Talent]:
        """A choice made earlier may name one that has since been removed."""
        return {key: self.every_talent[key] for key in keys if key in self.every_talent}

    @cached_property
    def catalogue(self) -> dict[Id, Ware]:
        """What is for sale at this table."""
        prices = {key: self.prices.get(key, ware.price) for key, ware in CATALOGUE.items()}
        stocked = {
            key: replace(CATALOGUE[key], price=price) if key in self.prices else CATALOGUE[key]
            for key, price in prices.items()
            if price is not None
        }
        return stocked | self.rules(Chapter.WARES)


BY_THE_BOOK = House()

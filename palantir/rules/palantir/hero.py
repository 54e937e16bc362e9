"""A hero: the choices and counts that are stored, and all that follows from them."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Annotated, Literal, Self

from annotated_types import Interval, MaxLen
from pydantic import AfterValidator

from palantir.rules import limits
from palantir.rules.names import Id, Name, listed
from palantir.rules.notation import PoolText
from palantir.rules.palantir.book import EXTENSIONS, TALENTS, Background, People, Talent
from palantir.rules.palantir.effects import Does, Effect, Power, When, having
from palantir.rules.palantir.homebrew import Gauge, OwnCondition, key_of
from palantir.rules.palantir.hope import SEIZED_HEART, Hope
from palantir.rules.palantir.items import Item, Kind
from palantir.rules.palantir.terms import (
    Amount,
    Attribute,
    Coins,
    Condition,
    DamageType,
    Extension,
    Period,
    Use,
)
from palantir.rules.party import Member, Status
from palantir.rules.refusal import Refusal
from palantir.rules.usage import usage_die

HIGHEST_SCORE = 30  # the book sets no ceiling; a handful of dice does
XP_FOR_LEVEL = (0, 5, 12, 22, 35, 50)
ACTION_POINTS = (1, 2, 2, 3, 3, 4)
TALENTS_AT_LEVEL = (2, 3, 4, 4, 5, 6)
TOP_LEVEL = len(XP_FOR_LEVEL)

Score = Annotated[int, Interval(ge=0, le=HIGHEST_SCORE)]
Level = Annotated[int, Interval(ge=1, le=TOP_LEVEL)]


def _known_talent(key: str) -> str:
    if key not in TALENTS:
        raise ValueError(Refusal("unknown_talent"))
    return key


def _all_five(scores: dict[Attribute, int]) -> dict[Attribute, int]:
    if len(scores) < len(Attribute):
        raise ValueError(Refusal("required"))
    return {attribute: scores[attribute] for attribute in Attribute}


TalentKey = Annotated[str, AfterValidator(_known_talent)]


def threshold(score: int) -> int:
    return 10 + 2 * score


class Consciousness(StrEnum):
    AWAKE = auto()
    DYING = auto()
    STABLE = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Affliction:
    """An extra condition, or something that hurts every round, on a hero or a creature."""

    id: Id
    name: Name = ""  # without one, it is named after its peril or its damage type
    peril: Literal["", "cold", "fire", "suffocation"] = ""
    rounds: Amount | None = None
    usage: Annotated[int, AfterValidator(usage_die)] | None = None
    dice: PoolText = ""
    damage_type: DamageType = DamageType.PHYSICAL
    halved: bool = False
    rule: OwnCondition | None = None  # without one, a condition is only a reminder

    @property
    def hurts(self) -> bool:
        return bool(self.usage or self.dice)


@dataclass(slots=True, kw_only=True)
class Hero(Member):
    scores: Annotated[dict[Attribute, Score], AfterValidator(_all_five)]
    people: People | None = None
    backgrounds: Annotated[tuple[Background, ...], MaxLen(10)] = ()
    talents: Annotated[tuple[TalentKey, ...], MaxLen(50)] = ()
    level: Level = 1
    xp: Amount = 0

    endurance: Amount
    bravery: Amount = 1
    coins: Coins = 0
    items: Annotated[tuple[Item, ...], MaxLen(limits.ITEMS)] = ()

    wounded: bool = False
    poisoned: bool = False
    venom: bool = False  # the poison bites again after each long rest
    hunger: Amount = 0  # in days
    fed: bool = False  # today
    exhaustion: Literal["", "imposed", "until_rest"] = ""
    consciousness: Consciousness = Consciousness.AWAKE
    countdown: Amount = 0  # rounds left while dying
    just_fell: bool = False  # the round of the fall is not counted
    scars: Amount = 0
    afflictions: Annotated[tuple[Affliction, ...], MaxLen(50)] = ()

    used: dict[Id, Period] = field(default_factory=dict)
    auto_defence: bool = False

    # `copies` keeps these three in step with the table.
    own_talents: tuple[Talent, ...] = ()
    essences: tuple[Gauge, ...] = ()
    extensions: tuple[Extension, ...] = ()
    # Kept while their extension is off, and then without effect.
    hope: Hope = field(default_factory=Hope)
    off_balance: bool = False

    def copy(self) -> Self:
        return replace(self, scores=dict(self.scores), used=dict(self.used))

    @property
    def unconscious(self) -> bool:
        return self.consciousness is not Consciousness.AWAKE

    @property
    def able(self) -> bool:
        return self.status is Status.ACTIVE and self.consciousness is Consciousness.AWAKE

    @property
    def max_endurance(self) -> int:
        return 10 + 3 * self.scores[Attribute.CONSTITUTION]

    def regain(self, amount: int) -> int:
        """Gives back endurance, up to the maximum, and says how much."""
        gained = min(amount, self.max_endurance - self.endurance)
        self.endurance += gained
        return gained

    def set_score(self, attribute: Attribute, score: int) -> None:
        """A gain in constitution adds to current endurance too. A loss only caps it."""
        before = self.max_endurance
        self.scores[attribute] = score
        gain = max(0, self.max_endurance - before)
        self.endurance = min(self.max_endurance, self.endurance + gain)

    @property
    def capacity(self) -> int:
        return threshold(self.scores[Attribute.CONSTITUTION])

    @property
    def load(self) -> int:
        return sum([item.slots for item in self.items if item.inside is None])

    @property
    def armour(self) -> int:
        worn = sum([item.armour for item in self.items if item.in_use])
        return worn + sum(effect.amount for _, effect in having(self.powers, Does.ARMOUR))

    @property
    def action_points(self) -> int:
        extra = sum(effect.amount for _, effect in having(self.powers, Does.ACTION_POINTS))
        return min(limits.ACTION_POINTS, ACTION_POINTS[self.level - 1] + extra)

    @property
    def in_hand(self) -> list[Item]:
        return [item for item in self.items if item.hands and item.in_use]

    @property
    def weapons(self) -> list[Item]:
        return [item for item in self.in_hand if item.kind is Kind.WEAPON]

    @property
    def conditions(self) -> list[Condition]:
        held = []
        if self.wounded:
            held.append(Condition.WOUNDED)
        if self.exhaustion or self.load > self.capacity:
            held.append(Condition.EXHAUSTED)
        if self.hunger:
            held.append(Condition.HUNGRY)
        if self.poisoned:
            held.append(Condition.POISONED)
        if not self.bravery:
            held.append(Condition.PESSIMISTIC)
        if self.unconscious:
            held.append(Condition.UNCONSCIOUS)
        return held

    @property
    def own_conditions(self) -> list[OwnCondition]:
        """Each once, though an empty essence and the GM may both impose it."""
        if not (self.essences or self.afflictions):
            return []
        held = [*(each.imposes for each in self.essences), *(a.rule for a in self.afflictions)]
        return list({key_of(condition.name): condition for condition in held if condition}.values())

    @property
    def helpless(self) -> bool:
        return any(condition.helpless for condition in self.own_conditions)

    @property
    def transfixed(self) -> bool:
        """By the one panic that leaves no movement at all, not even a defence."""
        return any(a.name == EXTENSIONS.panic[SEIZED_HEART - 1].name for a in self.afflictions)

    @property
    def tormented(self) -> bool:
        return not self.hope.sides and Extension.HOPE in self.extensions

    @property
    def reeling(self) -> bool:
        """From a spell's mishap, until their next action."""
        return self.off_balance and Extension.SORCERY in self.extensions

    @property
    def catalysts(self) -> list[Item]:
        if Extension.SORCERY not in self.extensions:
            return []
        return [item for item in self.items if item.spell and item.inside is None]

    def disfavoured(self, ignoring: Condition | None = None) -> list[Attribute]:
        """As many of the highest attributes as the hero has main conditions."""
        held, own = self.conditions, self.own_conditions
        if not (held or own):
            return []
        count = len([each for each in held if each not in (Condition.UNCONSCIOUS, ignoring)])
        count += sum([condition.disfavours for condition in own])
        return sorted(Attribute, key=self.scores.__getitem__, reverse=True)[:count]

    @property
    def every_talent(self) -> dict[Id, Talent]:
        own = {key_of(talent.name): talent for talent in self.own_talents}
        return {key: TALENTS[key] for key in self.talents} | own

    def set_talents(self, talents: dict[Id, Talent]) -> None:
        self.talents = tuple(key for key in talents if key in TALENTS)
        self.own_talents = tuple(talents[key] for key in talents if key not in TALENTS)

    @property
    def abilities(self) -> list[Power]:
        """Their gift, their talents, and what their items do."""
        powers = [self.people.gift] if self.people and self.people.gift else []
        for talent in (*map(TALENTS.__getitem__, self.talents), *self.own_talents):
            powers += talent.powers
        for item in self.items:
            if item.powers and item.in_use:
                powers += item.powers
        return powers

    @property
    def powers(self) -> list[Power]:
        held = self.own_conditions
        return self.abilities + [condition.power for condition in held] if held else self.abilities

    @property
    def knowledge(self) -> list[Power]:
        """Each background, as the advantage that it gives when it fits."""
        fitting = (Effect(Does.ADVANTAGE, When.FITTING),)
        return [
            Power(f"background_{index}", background.name, listed(background.knowledge), fitting)
            for index, background in enumerate(self.backgrounds)
        ]

    def can_use(self, power: Power) -> bool:
        return power.counter not in self.used and power.cost <= self.bravery

    @property
    def can_force_fate(self) -> bool:
        return self.able and self.bravery > 0 and Use.FORCE_FATE not in self.used

    @property
    def next_level_xp(self) -> int | None:
        return XP_FOR_LEVEL[self.level] if self.level < TOP_LEVEL else None

    @property
    def level_due(self) -> bool:
        return self.next_level_xp is not None and self.xp >= self.next_level_xp

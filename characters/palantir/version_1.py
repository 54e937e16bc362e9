"""A Palantír hero in version 1 of the file, which must be readable for ever.

It repeats the rules' fields on purpose: those can then be renamed without changing any file.
"""

from typing import Annotated, Literal

from annotated_types import Interval, MaxLen
from pydantic import AfterValidator

from palantir.rules import limits
from palantir.rules.names import Id, Name, Text, Title, Word
from palantir.rules.notation import PoolText
from palantir.rules.palantir.effects import When
from palantir.rules.palantir.hero import Consciousness, Level, Score, TalentKey
from palantir.rules.palantir.homebrew import Length, Moment, Points, Threshold
from palantir.rules.palantir.hope import Crises
from palantir.rules.palantir.items import Ammunition, Kind, Piece
from palantir.rules.palantir.terms import (
    Amount,
    Attribute,
    Coins,
    DamageType,
    Period,
    Purpose,
    Range,
)
from palantir.rules.party import Status
from palantir.rules.usage import usage_die
from palantir.web.documents import OneOf, Part

UsageDie = Annotated[int, AfterValidator(usage_die)]
# The rules may know more, for the book's talents: a file names those by their keys.
Does = Literal[
    "advantage", "disadvantage", "action_points", "armour", "extra_damage", "counterattack",
    "partial_success", "second_wind", "tireless_defence", "halve", "shrug_off", "veil",
    "resist", "vulnerable", "regenerate", "breath", "ongoing", "inflict", "poison", "morale",
]  # fmt: skip


class Effect(Part):
    does: Does
    when: OneOf[When] = When.ALWAYS
    attribute: OneOf[Attribute] | None = None
    purpose: OneOf[Purpose] | None = None
    amount: Amount = 0
    dice: PoolText = ""
    damage_types: Annotated[list[OneOf[DamageType]], MaxLen(20)] = []
    label: Name = ""


class Power(Part):
    key: Id
    name: Name
    text: Text = ""
    effects: Annotated[list[Effect], MaxLen(20)] = []
    cost: Amount = 0
    once_per: OneOf[Period] | None = None
    shares: Id | None = None


class Spell(Part):
    name: Name
    text: Text = ""
    threshold: Threshold | None = None
    damage: PoolText = ""
    damage_type: OneOf[DamageType] = DamageType.PHYSICAL
    healing: PoolText = ""
    condition: Word = ""


class Item(Part):
    id: Id
    name: Name
    kind: OneOf[Kind] = Kind.GEAR
    notes: Text = ""
    slots: Amount = 1
    price: Coins = 0
    hands: Annotated[int, Interval(ge=0, le=2)] = 0
    equipped: bool = False
    broken: bool = False
    usage: UsageDie | None = None
    count: Amount | None = None
    powers: Annotated[list[Power], MaxLen(20)] = []
    damage: PoolText = ""
    damage_type: OneOf[DamageType] = DamageType.PHYSICAL
    range: OneOf[Range] = Range.CONTACT
    ammunition: Ammunition = ""
    armour: Amount = 0
    piece: Piece = ""
    spell: Spell | None = None
    scroll: bool = False
    capacity: Amount = 0
    coins: Coins = 0
    inside: Id | None = None


class People(Part):
    name: Name
    gift: Power | None = None
    setting: Name = ""


class Background(Part):
    name: Name
    knowledge: Annotated[list[Name], MaxLen(10)] = []
    items: Annotated[list[Item], MaxLen(10)] = []


class Talent(Part):
    name: Name
    category: Literal["combat", "survival", "social", "lore"]
    base: Power
    boost: Power | None = None


class Condition(Part):
    name: Name
    text: Text = ""
    disfavours: bool = False
    helpless: bool = False
    rounds: Length = ""
    lifted_by: OneOf[Moment] | None = None
    effects: Annotated[list[Effect], MaxLen(20)] = []


class Essence(Part):
    name: Name
    text: Text = ""
    is_die: bool = False
    full: Points
    restored_by: OneOf[Moment] | None = None
    restores: Points | None = None
    condition: Word = ""


class Gauge(Part):
    essence: Essence
    left: Amount
    condition: Condition | None = None


class Hope(Part):
    sides: UsageDie = 10
    crises: Crises = 0
    ending: Annotated[int, Interval(ge=0, le=6)] = 0


class Affliction(Part):
    name: Name = ""
    peril: Literal["", "cold", "fire", "suffocation"] = ""
    rounds: Amount | None = None
    usage: UsageDie | None = None
    dice: PoolText = ""
    damage_type: OneOf[DamageType] = DamageType.PHYSICAL
    halved: bool = False
    rule: Condition | None = None


class Scores(Part):
    strength: Score
    dexterity: Score
    constitution: Score
    mind: Score
    charisma: Score


class Sheet(Part):
    name: Title
    status: OneOf[Status] = Status.ACTIVE
    scores: Scores
    people: People | None = None
    backgrounds: Annotated[list[Background], MaxLen(10)] = []
    talents: Annotated[list[TalentKey], MaxLen(50)] = []
    level: Level = 1
    xp: Amount = 0
    endurance: Amount
    bravery: Amount = 1
    coins: Coins = 0
    items: Annotated[list[Item], MaxLen(limits.ITEMS)] = []
    wounded: bool = False
    poisoned: bool = False
    venom: bool = False
    hunger: Amount = 0
    fed: bool = False
    exhaustion: Literal["", "imposed", "until_rest"] = ""
    consciousness: OneOf[Consciousness] = Consciousness.AWAKE
    countdown: Amount = 0
    just_fell: bool = False
    scars: Amount = 0
    afflictions: Annotated[list[Affliction], MaxLen(50)] = []
    used: Annotated[dict[Id, OneOf[Period]], MaxLen(1_000)] = {}
    auto_defence: bool = False
    own_talents: Annotated[list[Talent], MaxLen(1_000)] = []
    essences: Annotated[list[Gauge], MaxLen(1_000)] = []
    hope: Hope = Hope()
    off_balance: bool = False

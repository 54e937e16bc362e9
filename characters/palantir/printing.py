"""A hero laid out for the two sides of a leaf. With no hero, every line is left for a pencil."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil

from django.utils.translation import gettext, gettext_lazy

from characters.games import Story
from characters.keeping.bonds import NamedBond
from palantir.rules.palantir import attacks, equipment
from palantir.rules.palantir.effects import Power
from palantir.rules.palantir.hero import Hero, threshold
from palantir.rules.palantir.hope import MOST_CRISES
from palantir.rules.palantir.items import Item, Kind
from palantir.rules.palantir.terms import Attribute, Condition, Extension, Use
from palantir.wording.palantir.homebrew import describe, summary
from palantir.wording.palantir.terms import term
from palantir.wording.wording import local

STORY_LABELS = {
    "trait": gettext_lazy("Trait"),
    "foreign_trait": gettext_lazy("Unlike them"),
    "desire": gettext_lazy("Desire"),
    "foreign_desire": gettext_lazy("Leaves them cold"),
    "personality": gettext_lazy("Personality"),
    "goal": gettext_lazy("Goal"),
    "arc": gettext_lazy("Arc"),
}
BLANK_SLOTS, WEAPON_ROWS = 24, 3

# print.css has a class for each size of type, given here as a fraction of the usual one.
SIZES = {"roomy": 1.0, "snug": 0.88, "tight": 0.77}
# What one side holds at the usual size, in a font as wide as DejaVu Sans.
LINES, CHARACTERS = 53, 86


@dataclass(frozen=True)
class Score:
    attribute: Attribute
    score: int | None = None
    threshold: int | None = None
    disfavoured: bool = False


@dataclass(frozen=True)
class Slot:
    """One line of the pack: a free slot, or an item and the slots that it fills."""

    numbers: str
    item: Item | None = None
    over: bool = False


@dataclass(frozen=True)
class Paper:
    hero: Hero | None = None
    story: Story = field(default_factory=dict)
    bonds: Sequence[NamedBond] = ()

    @property
    def items(self) -> Sequence[Item]:
        return self.hero.items if self.hero else ()

    @property
    def scores(self) -> list[Score]:
        if self.hero is None:
            return [Score(attribute) for attribute in Attribute]
        disfavoured = self.hero.disfavoured()
        return [
            Score(attribute, score, threshold(score), attribute in disfavoured)
            for attribute, score in self.hero.scores.items()
        ]

    @property
    def conditions(self) -> list[tuple[str, bool]]:
        held = self.hero.conditions if self.hero else []
        return [(condition, condition in held) for condition in Condition]

    @property
    def own_essences(self) -> list[tuple[str, str]]:
        """Hope, then the table's own, each with what is left of it."""
        if self.hero is None:
            return []
        hope, found = self.hero.hope, []
        if Extension.HOPE in self.hero.extensions:
            crises = gettext("Crises so far")
            found = [(term("hope"), _die(hope.sides)), (crises, f"{hope.crises} / {MOST_CRISES}")]
        for gauge in self.hero.essences:
            essence = gauge.essence
            left = _die(gauge.left) if essence.is_die else f"{gauge.left} / {essence.full}"
            found.append((local(essence.name), left))
        return found

    @property
    def own_conditions(self) -> list[tuple[str, bool]]:
        """A box for each that running out of an essence would bring."""
        if self.hero is None:
            return []
        hopeful = Extension.HOPE in self.hero.extensions
        boxes = [(term("tormented"), self.hero.tormented)] if hopeful else []
        bound = [(each.condition, each.imposes) for each in self.hero.essences]
        return boxes + [(local(c.name), bool(held)) for c, held in bound if c and not c.rounds]

    @property
    def spells(self) -> list[tuple[str, str]]:
        held = (item.spell for item in self.hero.catalysts) if self.hero else ()
        return list({local(s.name): summary(s) for s in held if s}.items())

    @property
    def uses(self) -> list[tuple[str, bool]]:
        return [(use, bool(self.hero and use in self.hero.used)) for use in Use]

    @property
    def weapons(self) -> list[tuple[Item, Attribute]]:
        at_hand = [item for item in self.items if item.kind is Kind.WEAPON and not item.inside]
        # The pack lists them all with their damage, so an armoury need not crowd this side.
        ready = sorted(at_hand, key=lambda item: not item.in_use)[: WEAPON_ROWS + 1]
        return [(item, attacks.attribute_for(item)) for item in ready]

    @property
    def spare_weapon_rows(self) -> range:
        return range(WEAPON_ROWS - len(self.weapons))

    @property
    def powers(self) -> list[tuple[Power, ...]]:
        """The gift, each talent with its boost, then what magic items can do."""
        if self.hero is None:
            return []
        gift = self.hero.people and self.hero.people.gift
        return [
            *([(gift,)] if gift else []),
            *(talent.powers for talent in self.hero.every_talent.values()),
            *((power,) for item in self.items if item.in_use for power in item.powers),
        ]

    @property
    def slots(self) -> list[Slot]:
        capacity = self.hero.capacity if self.hero else BLANK_SLOTS
        slots, filled = [], 0
        for item in self._carried:
            if item.slots:
                first, filled = filled + 1, filled + item.slots
                numbers = f"{first}–{filled}" if item.slots > 1 else str(first)
                slots.append(Slot(numbers, item, over=filled > capacity))
        return slots + [Slot(str(number + 1)) for number in range(filled, capacity)]

    @property
    def petty(self) -> list[Item]:
        return [item for item in self._carried if not item.slots and item.kind is not Kind.CARRIER]

    @property
    def mounts(self) -> list[tuple[Item, int, list[Item]]]:
        """Each with its load in slots, and what makes that up."""
        if self.hero is None:
            return []
        return [
            (item, equipment.load_on(self.hero, item), equipment.cargo(self.hero, item))
            for item in self.items
            if item.kind is Kind.CARRIER
        ]

    @property
    def story_lines(self) -> list[tuple[str, str]]:
        return [(str(label), local(self.story.get(key, ""))) for key, label in STORY_LABELS.items()]

    @property
    def front_size(self) -> str:
        """The largest type in which that side should fit."""
        names = [local(item.name) for item, _ in self.weapons]
        # A power's line also holds its name, its price and its limit.
        powers = [
            f"{local(p.name)}{local(p.text) or describe(p.effects)}{'':24}"
            for each in self.powers
            for p in each
        ]
        powers += [name + words for name, words in self.spells]
        if own := [*self.own_essences, *self.own_conditions]:
            powers.append("".join(f"{name}{'':16}" for name, _ in own))
        origins = [self.hero.name * 2, *self._backgrounds] if self.hero else []
        return _size(26 + len(self.powers) / 3, wide=[*powers, *origins], narrow=names * 2)

    @property
    def back_size(self) -> str:
        def told(item: Item) -> str:
            return f"{local(item.name)} {details(item)} {local(item.notes)}"

        wide = [
            *(label + text for label, text in self.story_lines),
            *(bond.name + bond.text for bond in self.bonds),
            " · ".join(map(told, self.petty)),
            *(" · ".join(map(told, [mount, *cargo])) for mount, _, cargo in self.mounts),
        ]
        slots = [told(slot.item) if slot.item else "" for slot in self.slots]
        return _size(16 + len(slots) / 4 + len(wide) / 3, wide=wide, narrow=slots)

    @property
    def crowded(self) -> bool:
        """Whether one side needs the other's room."""
        return "tiny" in (self.front_size, self.back_size)

    @property
    def _carried(self) -> list[Item]:
        return [item for item in self.items if item.inside is None]

    @property
    def _backgrounds(self) -> list[str]:
        past = self.hero.backgrounds if self.hero else ()
        return [" ".join(map(local, (each.name, *each.knowledge))) for each in past]


def _die(sides: int) -> str:
    return f"Δ{sides}" if sides else gettext("empty")


def details(item: Item) -> str:
    """What a player needs of an item at a glance."""
    known = [
        item.damage,
        item.armour and f"{term('armour')} {item.armour}",
        item.usage and f"Δ{item.usage}",
        item.count and f"× {item.count}",
        item.empty and gettext("empty"),
        item.broken and gettext("broken"),
    ]
    return ", ".join(str(fact) for fact in known if fact)


def _size(fixed: float, *, wide: Sequence[str], narrow: Sequence[str]) -> str:
    """`narrow` texts run in two columns. `fixed` is all the rest, in lines."""

    def lines(texts: Sequence[str], width: float) -> int:
        return sum(max(1, ceil(len(text) / width)) for text in texts)

    for size, scale in SIZES.items():
        width = CHARACTERS / scale
        if (fixed + lines(wide, width) + lines(narrow, width * 0.4) / 2) * scale <= LINES:
            return size
    return "tiny"

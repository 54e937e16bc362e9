"""What is wrong with a draft, and what is only unwise."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from palantir.rules import limits
from palantir.rules.palantir.creation.draft import (
    MOST_IN_ONE,
    POINTS,
    STARTING_TALENTS,
    STORY_LINES,
    Draft,
    Stage,
)
from palantir.rules.palantir.creation.story import contradictions
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.house import House
from palantir.rules.palantir.items import Kind

SHOT = {"arrows": "arrows", "stones": "sling_stones"}  # the ware for each kind of ammunition


@dataclass(frozen=True, slots=True)
class Flaw:
    """A departure from the rules. `reason` is a code, worded in the reader's language."""

    reason: str
    about: str = ""  # the choice that it concerns
    details: dict[str, Any] = field(default_factory=dict)
    remedy: str = ""  # the ware that would mend it


@dataclass(frozen=True, slots=True)
class Review:
    """A draft, as one table judges it."""

    draft: Draft
    purse: int
    house: House = field(default_factory=House)

    def flaws(self, stage: Stage) -> Iterator[Flaw]:
        """What must change before the hero can play. A story left blank can wait."""
        draft, purse, house = self.draft, self.purse, self.house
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

    def settled(self, stage: Stage) -> bool:
        """Whether a step has been taken, rather than left for later."""
        lines = [getattr(self.draft.story, line) for line in STORY_LINES.get(stage, ())]
        skipped = not all(lines) or (stage is Stage.EQUIPMENT and not self.draft.basket)
        return not skipped and not any(self.flaws(stage))

    @property
    def first_flawed(self) -> Stage | None:
        return next((stage for stage in Stage if any(self.flaws(stage))), None)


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


def advice(hero: Hero) -> Iterator[Flaw]:
    """Legal, and likely to be regretted."""
    if hero.load > hero.capacity:
        yield Flaw("overloaded", details={"load": hero.load, "capacity": hero.capacity})
    quivers = {item.ammunition for item in hero.items if item.kind is Kind.AMMUNITION}
    lacking = {item.ammunition for item in hero.items if item.kind is Kind.WEAPON} - {"", *quivers}
    yield from (Flaw(f"no_{kind}", remedy=SHOT[kind]) for kind in sorted(lacking))
    if not any(item.kind is Kind.RATIONS for item in hero.items):
        yield Flaw("no_rations", remedy="rations")

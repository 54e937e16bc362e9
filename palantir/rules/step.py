"""What every game's rules share: who asks, what they ask, and what comes of it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any, Generic, Self, TypeVar

from palantir.rules.dice import Dice, Die, Thrown
from palantir.rules.names import Name
from palantir.rules.notation import Pool
from palantir.rules.refusal import Refusal

State = TypeVar("State")


class Audience(StrEnum):
    ALL = auto()
    ACTOR = auto()  # whoever acted, and the GM
    GM = auto()


@dataclass(frozen=True, slots=True)
class Actor:
    seat: str
    is_gm: bool


@dataclass(frozen=True, slots=True)
class Command:
    """A rule's name and its arguments as they were typed: plain data, so it can be run again."""

    name: str
    args: dict[str, Any] = field(default_factory=dict)

    def plus(self, **args: object) -> Self:
        return replace(self, args=self.args | args)


@dataclass(slots=True)
class Event:
    kind: str
    audience: Audience
    data: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Outcome(Generic[State]):
    state: State
    events: list[Event]


class Step:
    """One command being played out."""

    def __init__(self, actor: Actor, dice: Dice, new_id: Callable[[], str]) -> None:
        self.actor, self.dice, self.new_id = actor, dice, new_id
        self.events: list[Event] = []
        self.audience = Audience.ALL
        self.overriding = False

    def tell(self, kind: str, /, **data: object) -> None:
        self.events.append(Event(kind, self.audience, data))

    def whisper(self, kind: str, /, **data: object) -> None:
        """Tell the GM alone."""
        self.events.append(Event(kind, Audience.GM, data))

    def forbid(self, reason: str, /, **details: Any) -> None:
        """Refuse, unless the GM has read the reason and insists."""
        if not self.overriding:
            raise Refusal(reason, overridable=True, **details)
        self.tell("overridden", reason=reason, details=details)

    def require_gm(self) -> None:
        if not self.actor.is_gm:
            raise Refusal("gm_only")

    def throw(self, pool: Pool, role: str, who: Name) -> Thrown:
        faces = self.dice.roll([Die(pool.sides, role)] * pool.count, who)
        return Thrown(pool.sides, tuple(faces), pool.bonus)

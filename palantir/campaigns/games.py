"""What the shared parts need from a game, and from the aids that serve every game alike."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from palantir.campaigns.models import Campaign
from palantir.campaigns.rows import Stored
from palantir.rules.dice import Dice
from palantir.rules.step import Actor, Command, Outcome
from palantir.wording.wording import Wording

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

State = TypeVar("State")

# A command, or a rule to call for a change that the server composes itself.
Order = Command | Callable[[Any], None]


@dataclass(frozen=True, kw_only=True)
class Ruleset(Generic[State]):
    """A part of a campaign's state, and the rules that change it."""

    load: Callable[[Campaign], State]
    tables: Sequence[Stored[State]]
    step: Callable[[State, Actor, Order, Dice, Callable[[], str]], Outcome[State]]
    # Equal for two states exactly when players cannot tell them apart.
    public: Callable[[State], object]
    wording: Wording
    # Commands that only wind up the roll before them, and so are undone when it is amended.
    sequels: frozenset[str] = frozenset()


@dataclass(frozen=True, kw_only=True)
class Aid(Ruleset[State]):
    """Something on the table in every game, like the dice tray. It answers its own commands."""

    commands: Container[str]


@dataclass(frozen=True, kw_only=True)
class Game(Ruleset[State]):
    key: str
    name: "StrOrPromise"
    pitch: "StrOrPromise"

    @cached_property
    def says(self) -> Wording:
        """Its own wording and the aids', since they write in one journal."""
        return self.wording.joined(aid.wording for aid in AIDS)


# Filled at start-up: the games by `palantir.play`, and each aid by its own app.
GAMES: dict[str, Game[Any]] = {}
AIDS: list[Aid[Any]] = []


def game_of(campaign: Campaign) -> Game[Any]:
    return GAMES[campaign.game]


def ruleset_for(campaign: Campaign, order: Order) -> Ruleset[Any]:
    name = order.name if isinstance(order, Command) else ""
    return next((aid for aid in AIDS if name in aid.commands), game_of(campaign))

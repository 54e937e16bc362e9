"""What the shared parts need from a game. `palantir.play` registers each one at start-up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from palantir.campaigns.models import Campaign
from palantir.campaigns.rows import Stored
from palantir.rules.dice import Dice
from palantir.rules.step import Actor, Command, Outcome
from palantir.wording.wording import Wording

State = TypeVar("State")

# A command, or a rule to call for a change that the server composes itself.
Order = Command | Callable[[Any], None]


@dataclass(frozen=True)
class Game(Generic[State]):
    key: str
    load: Callable[[Campaign], State]
    tables: Sequence[Stored[State]]
    step: Callable[[State, Actor, Order, Dice, Callable[[], str]], Outcome[State]]
    # Equal for two states exactly when players cannot tell them apart.
    public: Callable[[State], object]
    wording: Wording
    # Commands that only wind up the roll before them, and so are undone when it is amended.
    sequels: frozenset[str] = frozenset()


GAMES: dict[str, Game[Any]] = {}


def game_of(campaign: Campaign) -> Game[Any]:
    return GAMES[campaign.game]

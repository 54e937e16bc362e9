"""What making and keeping heroes needs from a game. characters/palantir/ is the worked example.

A game's state has `heroes`, a dict by id. A hero is a dataclass with at least `id`, `name`,
`player` and `borrower`. The game answers the command `rename_hero(hero, name)`.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from django.http import HttpResponse
from pydantic import BaseModel

from palantir.campaigns.models import Campaign, Seat
from palantir.rules.names import Text
from palantir.rules.refusal import Refusal
from palantir.web.documents import Place

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    from characters.creation.workshop import Workshop
    from characters.keeping.bonds import NamedBond
    from characters.story.parts import Part

Hero = TypeVar("Hero")
Story = Mapping[str, Text]  # by the key of each `Line`


@dataclass(frozen=True, kw_only=True)
class Making(Generic[Hero]):
    """The ways to a new hero. The page that offers them, and the one-tap roll, are shared."""

    # A whole legal hero of that level, with any id. There is no campaign for one made alone.
    roll: Callable[[Campaign | None, int], tuple[Hero, Story]]
    top_level: int = 1
    # A dataclass of the choices made so far, all with defaults. The workshop keeps it.
    draft: type[Any]
    # The view of the route `hero_step`, given the step's name. It ends with `workshop.admit`,
    # and may let a `Refusal` go: the player is told why, on the same step.
    step: Callable[["Workshop", str], HttpResponse]
    # The name of the step at which the workshop's draft begins, or carries on.
    next_step: Callable[["Workshop"], str]
    from_paper: Callable[["Workshop"], HttpResponse] | None = None


class Journeys(Protocol):
    """A module of rules. `play` is what the game's `step` passes to an order that is a function."""

    def enter(self, play: Any, hero: Any) -> None:
        """A new, copied or imported hero joins. Whatever they hold needs ids of its own."""

    def arrive(self, play: Any, hero_id: str) -> None:
        """A hero brought from another campaign is already in the state: say so, or refuse."""

    def require_free_to_leave(self, table: Any, hero: Any) -> None:
        """Raises `Refusal` for a hero who must stay, as in a fight."""

    def depart(self, play: Any, hero: Any) -> None:
        """Forget a hero who is deleted, or who moved and so is already out of the state."""


@dataclass(frozen=True)
class Line:
    """Something that a player writes about their hero, and that changes no roll."""

    label: "StrOrPromise"
    ideas: Sequence[Text] = ()
    brief: bool = False  # a few words, not a paragraph


@dataclass(frozen=True, kw_only=True)
class Telling(Generic[Hero]):
    """What a game adds to the story page, which always has the name, bonds and private notes."""

    # Each card of the page: its title, then its lines by key.
    chapters: Sequence[tuple["StrOrPromise", Mapping[str, Line]]] = ()
    # The keys of the lines that say the opposite of another.
    contradictions: Callable[[Story], Collection[str]] = lambda story: ()
    # Forms of its own, by name, shown under the hero's name.
    origins: Callable[[Hero], Mapping[str, type["Part"]]] = lambda hero: {}

    @property
    def lines(self) -> dict[str, Line]:
        return {key: line for _, lines in self.chapters for key, line in lines.items()}


@dataclass(frozen=True, kw_only=True)
class Filing(Generic[Hero]):
    """The "hero" of a file. Its story, bonds, notes and portrait are shared."""

    # Built on `palantir.web.documents.Part`, with every limit that the database has.
    sheet: type[BaseModel]
    write: Callable[[Hero], dict[str, Any]]  # plain data, with no id of the database
    read: Callable[[Any], Hero]  # from a valid `sheet`, with any id
    # What no play leads to, though each field is valid. The first one refuses the file.
    flaws: Callable[[Hero], Iterable[tuple[Place, Refusal]]] = lambda hero: ()


@dataclass(frozen=True, kw_only=True)
class Printing(Generic[Hero]):
    """The leaf that is printed, and that the read-only link shows."""

    # Holds an `<article class="side">` for each side, styled by print.css. It is given `hero`
    # (None for a blank sheet), `picture`, `story_lines`, `bonds` and `paper`.
    template: str
    # Works out `paper`, since a template decides nothing.
    lay_out: Callable[[Hero | None, Story, Sequence["NamedBond"]], object] = lambda *_: None


@dataclass(frozen=True, kw_only=True)
class Heroes(Generic[Hero]):
    making: Making[Hero]
    journeys: Journeys
    filing: Filing[Hero]
    printing: Printing[Hero]
    telling: Telling[Hero] = field(default_factory=Telling)
    # From `Character` to the hero's level, as in a query.
    level_lookup: str
    # Just before a hero moves from the first seat's campaign to the second's, takes along the
    # game's rows that name a campaign. Rows that name only the hero follow by themselves.
    carry: Callable[[str, Seat, Seat], None] = lambda hero_id, origin, destination: None


# Filled at start-up by `palantir.play`. The first is the default.
HEROES: dict[str, Heroes[Any]] = {}


def heroes_of(campaign: Campaign) -> Heroes[Any]:
    return HEROES[campaign.game]

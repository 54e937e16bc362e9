"""All that a game brings to the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

from django.http import HttpResponse
from django.urls import URLPattern
from django.utils.translation import gettext_lazy as _

from bestiary.games import Creatures
from characters.games import Heroes
from combat.games import Fights
from palantir.campaigns.games import Game
from palantir.campaigns.models import Seat
from palantir.campaigns.screens import Sitting
from palantir.wording.reference import Topic

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

DEMO_NAME = _("The Grey Marches")


class Screens(Protocol):
    def party(self, sitting: Sitting) -> HttpResponse: ...
    def sheet(self, sitting: Sitting, hero_id: str) -> HttpResponse: ...
    def bag(self, sitting: Sitting, hero_id: str) -> HttpResponse: ...
    def fight(self, sitting: Sitting) -> HttpResponse: ...
    def journal(self, sitting: Sitting, context: dict[str, Any]) -> HttpResponse: ...
    def table(self, sitting: Sitting) -> HttpResponse: ...


@dataclass(frozen=True, kw_only=True)
class Playable:
    game: Game[Any]
    screens: Screens
    heroes: Heroes[Any]
    creatures: Creatures[Any]
    fights: Fights
    demo_name: "StrOrPromise" = DEMO_NAME
    fill_demo: Callable[[Seat], None]
    # The kinds of event that a game session's recap lists.
    memorable: frozenset[str] = frozenset()
    reference: Sequence[Topic] = ()
    # Pages of its own, under /c/ID/KEY/ and named "KEY:name". Other games' campaigns get 404.
    pages: Sequence[URLPattern] = ()

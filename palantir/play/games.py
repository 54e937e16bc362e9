"""The list of games."""

from collections.abc import Callable
from typing import Any, Protocol

from django.http import HttpResponse

from palantir.campaigns.games import GAMES, Game
from palantir.campaigns.models import Seat
from palantir.campaigns.screens import Sitting
from palantir.play.palantir import demo, screens
from palantir.play.palantir.game import PALANTIR


class Screens(Protocol):
    def party(self, sitting: Sitting) -> HttpResponse: ...
    def sheet(self, sitting: Sitting, hero_id: str) -> HttpResponse: ...
    def bag(self, sitting: Sitting, hero_id: str) -> HttpResponse: ...
    def fight(self, sitting: Sitting) -> HttpResponse: ...
    def journal(self, sitting: Sitting) -> HttpResponse: ...
    def table(self, sitting: Sitting) -> HttpResponse: ...


ALL: list[tuple[Game[Any], Screens, Callable[[Seat], None]]] = [(PALANTIR, screens, demo.fill)]
SCREENS = {game.key: its_screens for game, its_screens, _ in ALL}
DEMOS = {game.key: fill for game, _, fill in ALL}


def register_all() -> None:
    GAMES.update({game.key: game for game, _, _ in ALL})

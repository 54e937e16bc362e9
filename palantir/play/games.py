"""The list of games."""

from django.utils.module_loading import import_string

from bestiary.games import CREATURES
from characters.games import HEROES
from combat.games import FIGHTS
from palantir.campaigns.games import GAMES
from palantir.play.playable import Playable

KEYS = ("palantir", "piogre", "kids")  # the first is the default

PLAYABLE: dict[str, Playable] = {
    key: import_string(f"palantir.play.{key}.playable.PLAYABLE") for key in KEYS
}


def register_all() -> None:
    """The apps below this one cannot import it, so each keeps a list of what it needs."""
    for key, playable in PLAYABLE.items():
        GAMES[key] = playable.game
        HEROES[key] = playable.heroes
        CREATURES[key] = playable.creatures
        FIGHTS[key] = playable.fights

from django.apps import AppConfig


class Play(AppConfig):
    name = "palantir.play"

    def ready(self) -> None:
        """The list of games."""
        from palantir.campaigns.games import GAMES
        from palantir.play.palantir.game import PALANTIR

        GAMES.update({game.key: game for game in (PALANTIR,)})

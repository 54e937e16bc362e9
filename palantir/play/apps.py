from django.apps import AppConfig


class Play(AppConfig):
    name = "palantir.play"

    def ready(self) -> None:
        from palantir.play import games

        games.register_all()

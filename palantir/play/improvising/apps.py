from django.apps import AppConfig


class Improvising(AppConfig):
    name = "palantir.play.improvising"

    def ready(self) -> None:
        from palantir.campaigns.games import AIDS
        from palantir.play.improvising.aid import AID

        AIDS.append(AID)

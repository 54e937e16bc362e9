from django.apps import AppConfig


class Tray(AppConfig):
    name = "palantir.campaigns.tray"

    def ready(self) -> None:
        from palantir.campaigns.games import AIDS
        from palantir.campaigns.tray.aid import AID

        AIDS.append(AID)

from django.apps import AppConfig


class Counters(AppConfig):
    name = "palantir.campaigns.counters"

    def ready(self) -> None:
        from palantir.campaigns.counters.aid import AID
        from palantir.campaigns.games import AIDS

        AIDS.append(AID)

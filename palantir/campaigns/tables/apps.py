from django.apps import AppConfig


class Tables(AppConfig):
    name = "palantir.campaigns.tables"

    def ready(self) -> None:
        from palantir.campaigns.games import AIDS
        from palantir.campaigns.tables.aid import TABLES

        AIDS.append(TABLES)

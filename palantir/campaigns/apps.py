from collections.abc import Sequence

from django.apps import AppConfig
from django.apps.registry import Apps
from django.db.models.signals import post_migrate


class Campaigns(AppConfig):
    name = "palantir.campaigns"

    def ready(self) -> None:
        post_migrate.connect(end_undoing, sender=self)


def end_undoing(plan: Sequence[object] = (), apps: Apps | None = None, **_: object) -> None:
    """The rows that the journal saved before a migration may no longer fit their tables."""
    if plan and apps and apps.all_models["campaigns"]:
        apps.get_model("campaigns.Entry").objects.filter(saved__isnull=False).update(saved=None)

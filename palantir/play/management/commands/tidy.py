from typing import Any

from django.core.management.base import BaseCommand

from palantir.play.tidying import tidy


class Command(BaseCommand):
    help = "Clear stale demos, empty guests, and whatever was deleted over 30 days ago."

    def handle(self, *args: Any, **options: Any) -> None:
        for things, count in tidy().items():
            self.stdout.write(f"{things}: {count}")

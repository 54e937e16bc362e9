"""The host's way to let a locked-out GM back in."""

from argparse import ArgumentParser
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.urls import reverse

from palantir.campaigns.links import renew_recovery
from palantir.campaigns.models import Campaign, Seat
from palantir.rules.names import matches


class Command(BaseCommand):
    help = "List the campaigns and their GMs, or print a new recovery link for one GM."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("seat", nargs="?", help="an id from the list, or words to look for")
        parser.add_argument("--address", help="where people reach this server")

    def handle(self, *args: Any, seat: str | None, address: str | None, **options: Any) -> None:
        address = address or settings.PUBLIC_URL or ""
        if address and urlsplit(address).scheme not in ("http", "https"):
            raise CommandError("The address must start with http:// or https://.")
        gms = Seat.in_use().filter(is_gm=True).select_related("campaign")
        if seat and (chosen := gms.filter(id=seat).first()):
            self._print_link(chosen, address.rstrip("/"))
            return
        listed = gms.exclude(campaign__kind=Campaign.Kind.DEMO).order_by("campaign__created_at")
        self._print_list([gm for gm in listed if matches(seat or "", gm.campaign.name, gm.name)])

    def _print_list(self, gms: list[Seat]) -> None:
        if not gms:
            raise CommandError("Found no campaign.")
        for gm in gms:
            self.stdout.write(f"{gm.id}  {gm.campaign.created_at:%Y-%m-%d}  {_described(gm)}")
        self.stdout.write("\nFor a new link: palantir recovery-link ID")

    def _print_link(self, gm: Seat, address: str) -> None:
        path = reverse("recover", args=[renew_recovery(seat=gm)])
        self.stdout.write(f"{_described(gm)}. Any earlier link no longer works.")
        self.stdout.write(f"{address or 'http://localhost:8000'}{path}")
        if not address:
            self.stdout.write("If the server is at another address, put that before /recover.")


def _described(gm: Seat) -> str:
    whose = "a hero made alone" if gm.campaign.is_solo else f"GM {gm.name}"
    # Strangers typed these names, and a terminal obeys control characters.
    return "".join(filter(str.isprintable, f"{gm.campaign.name} ({whose})"))

"""A copy, for one person, of everything that the server holds about them."""

from collections.abc import Iterator
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.db.models import Q
from django.http import HttpRequest
from pydantic_core import to_json

from bestiary.models import Creature
from characters.keeping.dossier import dossier_of
from characters.keeping.files import writing as hero_files
from characters.models import HeroDraft
from characters.models.keeping import DeletedHero
from palantir.accounts.models import User
from palantir.campaigns import screens
from palantir.campaigns.models import Seat
from palantir.play.journal.export import as_markdown
from palantir.play.journal.selection import Selection
from palantir.play.keeping.files import writing

FORMAT, VERSION = "compagnon-person", 1


def write(*, user: User, file: IO[bytes]) -> None:
    """A zip, with a numbered folder for each seat."""
    with screens.snapshot(), ZipFile(file, "w", ZIP_DEFLATED) as archive:
        seats = list(user.seats.select_related("campaign"))
        archive.writestr("you.json", to_json(_about(user, seats), indent=2))
        for number, seat in enumerate(seats, 1):
            name = writing.file_name(seat.campaign.name)
            folder = f"{number}-{name.removesuffix(writing.SUFFIX)}"
            for index, (hero, content) in enumerate(_heroes(seat), 1):
                archive.writestr(f"{folder}/{index}-{hero_files.file_name(hero)}", content)
            archive.writestr(f"{folder}/journal.md", _journal(seat))
            if seat.is_gm:
                with archive.open(f"{folder}/{name}", "w") as campaign_file:
                    writing.write(seat, campaign_file)


def _about(user: User, seats: list[Seat]) -> dict[str, Any]:
    drafts = HeroDraft.objects.filter(Q(user=user) | Q(seat__user=user))
    creatures = writing.rows({Creature: list(user.creatures.values_list("id", flat=True))})
    return {
        "format": FORMAT,
        "version": VERSION,
        "username": user.username,
        "created_at": user.created_at,
        "signed_in_at": user.last_login,
        "seats": [
            {
                "campaign": seat.campaign.name,
                "game": seat.campaign.game,
                "name": seat.name,
                "is_gm": seat.is_gm,
                "created_at": seat.created_at,
            }
            for seat in seats
        ],
        "drafts": list(drafts.values("game", "choices", "paper")),
        "creatures": [{"table": label, "row": row} for label, row in creatures],
    }


def _heroes(seat: Seat) -> Iterator[tuple[str, bytes | str]]:
    for character in seat.characters.all():
        yield character.name, hero_files.write(dossier_of(character))
    yield from DeletedHero.objects.filter(seat=seat).values_list("name", "file")


def _journal(seat: Seat) -> str:
    sitting = screens.Sitting(HttpRequest(), seat.campaign, seat, screens.state_of(seat.campaign))
    return "".join(as_markdown(Selection(sitting)))

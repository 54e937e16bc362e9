"""Everything that the server holds about one person: a copy for them, and its erasure."""

from collections.abc import Iterator
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest
from pydantic_core import to_json

from bestiary.models import Creature
from characters.keeping.dossier import dossier_of
from characters.keeping.files import writing as hero_files
from characters.models import HeroDraft, HeroLink, PrivateNotes
from characters.models.keeping import DeletedHero
from palantir.accounts.models import User
from palantir.campaigns import live, screens, seating
from palantir.campaigns.models import Campaign, Entry, Seat
from palantir.play.journal.export import as_markdown
from palantir.play.journal.selection import Selection
from palantir.play.keeping.files import writing
from palantir.rules.refusal import Refusal

FORMAT, VERSION = "compagnon-person", 1
NOBODY = "?"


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


def _run_alone(user: User) -> QuerySet[Campaign]:
    other_gms = Seat.objects.filter(campaign=OuterRef("pk"), is_gm=True).exclude(user=user)
    run = Campaign.objects.filter(id__in=user.seats.filter(is_gm=True).values("campaign_id"))
    return run.exclude(Exists(other_gms))


def depending_on(user: User) -> QuerySet[Campaign]:
    """Campaigns where others play, and that would be left with no GM."""
    others = Seat.objects.filter(campaign=OuterRef("pk")).exclude(user=user)
    return _run_alone(user).filter(Exists(others), deleted_at=None).order_by("created_at")


@transaction.atomic
def erase(*, user: User) -> None:
    """Their heroes stay at other people's tables, as when a player leaves."""
    seated_at = Campaign.objects.filter(id__in=user.seats.values("campaign_id")).order_by("id")
    locked = list(seated_at.select_for_update().values_list("id", flat=True))
    if depending_on(user).exists():
        raise Refusal("last_gm")
    _run_alone(user).delete()
    for seat in user.seats.all():
        _forget(seat)
    user.creatures.filter(encounter_groups=None).delete()
    user.delete()
    for campaign_id in locked:
        live.recheck(campaign_id)


def _forget(seat: Seat) -> None:
    PrivateNotes.objects.filter(character__seat=seat).delete()
    HeroLink.objects.filter(character__seat=seat).delete()
    DeletedHero.objects.filter(seat=seat).delete()
    journal = Entry.objects.filter(campaign_id=seat.campaign_id)
    own = journal.filter(seat=seat)
    names = {seat.name, *own.values_list("seat_name", flat=True).distinct()}
    journal.filter(undone_by__in=names).update(undone_by=NOBODY)
    own.update(seat_name=NOBODY)
    for entry in own.only("events").iterator():
        if any([_unsign(event) for event in entry.events]):  # noqa: C419
            entry.save(update_fields=["events"])
    seating.discard(seat)


def _unsign(event: dict[str, Any]) -> bool:
    """Events name heroes, except those of the dice tray and of a seat that has moved."""
    field = "who" if event["kind"] == "seat_moved" else "roller"
    if field in event["data"]:
        event["data"][field] = NOBODY
    return field in event["data"]

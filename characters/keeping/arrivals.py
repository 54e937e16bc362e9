"""A new hero from a dossier, whether that was copied or read from a file."""

from dataclasses import replace
from itertools import count

from django.db import transaction

from characters.access import lock_own
from characters.creation.services import add_hero, seat_alone
from characters.keeping import bonds, portraits
from characters.keeping.dossier import Dossier, dossier_of
from characters.models import Character, LooseBond, PrivateNotes
from palantir.accounts.models import User
from palantir.campaigns import journal
from palantir.campaigns.games import GAMES
from palantir.campaigns.locking import lock_as
from palantir.campaigns.models import Campaign, Seat
from palantir.rules.names import numbered
from palantir.rules.refusal import Refusal


def require_same_game(game: str, campaign: Campaign) -> None:
    if game != campaign.game:
        raise Refusal("file_other_game", text=str(GAMES[game].name))


@transaction.atomic
def admit(*, seat: Seat, key: str, dossier: Dossier) -> Character:
    """The same `key` again returns the same hero."""
    require_same_game(dossier.game, seat.campaign)
    repeat = journal.has(lock_as(seat), key)
    hero = add_hero(seat=seat, key=key, hero=dossier.hero, story=dossier.story)
    if repeat:
        return hero

    PrivateNotes.objects.create(character=hero, text=dossier.notes)
    LooseBond.objects.bulk_create(
        LooseBond(character=hero, name=bond.name, text=bond.text) for bond in dossier.bonds
    )
    bonds.tie(seat.campaign_id, hero.id)
    if dossier.pictures:
        portraits.store(hero.id, dossier.pictures)
    return hero


@transaction.atomic
def admit_alone(*, user: User, key: str, dossier: Dossier) -> Character:
    seat = seat_alone(user=user, game=dossier.game, name=dossier.hero.name, key=key)
    return admit(seat=seat, key=key, dossier=dossier)


@transaction.atomic
def copy(*, by: Seat, hero_id: str, key: str, alone: bool) -> Character:
    """At the same table, the copy gets a number so that the two can be told apart."""
    dossier = dossier_of(lock_own(by, hero_id))
    if alone or by.campaign.is_solo:
        return admit_alone(user=by.user, key=key, dossier=dossier)
    taken = set(by.campaign.characters.values_list("name", flat=True))
    names = (str(numbered(dossier.hero.name, number)) for number in count(2))
    twin = replace(dossier.hero, name=next(name for name in names if name not in taken))
    return admit(seat=by, key=key, dossier=replace(dossier, hero=twin))

"""A new hero from a dossier, whether that was copied or read from a file."""

from dataclasses import replace
from functools import partial
from itertools import count

from django.db import transaction
from django.shortcuts import get_object_or_404

from characters.creation.services import welcomed_by
from characters.keeping import bonds, portraits
from characters.keeping.dossier import Dossier, dossier_of
from characters.keeping.rights import lock_own
from characters.models import Character, LooseBond, PalantirStory, PrivateNotes
from palantir.accounts.models import User
from palantir.campaigns import seating
from palantir.campaigns.acts import perform
from palantir.campaigns.ids import new_id
from palantir.campaigns.models import Campaign, Entry, Seat
from palantir.rules.names import numbered
from palantir.rules.palantir import journeys


@transaction.atomic
def admit(*, seat: Seat, key: str, dossier: Dossier) -> Character:
    """The same `key` again returns the same hero."""
    hero = replace(dossier.hero, id=new_id(), player=seat.id, borrower=None)
    done = perform(seat=seat, key=key, order=partial(journeys.enter, hero=hero), undoable=False)
    if done.state is None:
        return get_object_or_404(welcomed_by(Entry.objects.filter(seat=seat, key=key))[:1])

    PalantirStory.objects.create(character_id=hero.id, **dossier.story)
    PrivateNotes.objects.create(character_id=hero.id, text=dossier.notes)
    LooseBond.objects.bulk_create(
        LooseBond(character_id=hero.id, name=bond.name, text=bond.text) for bond in dossier.bonds
    )
    bonds.tie(seat.campaign_id, hero.id)
    if dossier.pictures:
        portraits.store(hero.id, dossier.pictures)
    return Character.objects.get(id=hero.id)


def seat_alone(*, user: User, name: str, key: str) -> Seat:
    return seating.open_campaign(
        user=user, name=name, gm_name=name, kind=Campaign.Kind.SOLO, key=key
    )


@transaction.atomic
def admit_alone(*, user: User, key: str, dossier: Dossier) -> Character:
    seat = seat_alone(user=user, name=dossier.hero.name, key=key)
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

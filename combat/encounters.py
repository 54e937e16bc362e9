"""Keeping encounters for later, and starting them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from django.db import transaction
from django.db.models import Prefetch, QuerySet
from django.utils.translation import gettext

from bestiary import entries
from bestiary.models import Creature
from combat.models import Encounter, EncounterGroup, Fight
from combat.plans import Pick, Plan
from palantir.campaigns import acts, live, screens
from palantir.campaigns.locking import lock_as_gm
from palantir.campaigns.models import Campaign, Seat
from palantir.campaigns.revisions import Revision
from palantir.compiled import compiled
from palantir.rules import limits
from palantir.rules.refusal import Refusal
from palantir.rules.step import Command


def prepared_at(campaign: Campaign) -> QuerySet[Encounter]:
    groups = Prefetch("groups", EncounterGroup.objects.select_related(f"own__{campaign.game}"))
    return campaign.encounters.prefetch_related(groups)


def find(campaign: Campaign, encounter_id: str) -> Encounter:
    encounter = prepared_at(campaign).filter(id=encounter_id).first()
    if encounter is None:
        raise Refusal("gone")
    return encounter


def notes_for(campaign_id: str, fight_id: str) -> str:
    started = _started.first(campaign_id, fight_id)
    return started.notes if started else ""


@compiled
def _started(campaign_id: str, fight_id: str) -> QuerySet[Encounter]:
    return Encounter.objects.filter(campaign_id=campaign_id, last_fight=fight_id).only("notes")


def pickable_by(seat: Seat) -> dict[str, entries.Entry]:
    """The seat's bestiary, and what this campaign's encounters hold of others' or have outlived."""
    used = Creature.objects.filter(encounter_groups__encounter__campaign=seat.campaign_id)
    rows = used.select_related(seat.campaign.game).distinct()
    return {row.id: entries.entry_of(row) for row in rows} | entries.open_to(seat)


def prepare(
    *, seat: Seat, name: str, creatures: Mapping[str, int], notes: str = "", **options: Any
) -> Encounter:
    """Keep an encounter of built-in creatures, such as `{"wolf": 3}`."""
    built_in = entries.built_in(seat.campaign.game)
    picks = tuple(Pick(built_in[key], count) for key, count in creatures.items())
    return keep(seat=seat, plan=Plan(picks, name, notes, options), revision=Revision())


@transaction.atomic
def keep(*, seat: Seat, plan: Plan, revision: Revision, encounter_id: str = "") -> Encounter:
    """Raises `Conflict` if the encounter has been saved from elsewhere meanwhile."""
    if not (plan.picks or plan.has_writing):
        raise Refusal("no_enemies", field="groups")
    campaign = lock_as_gm(seat)
    # If it has been deleted meanwhile, what was typed makes a new one.
    new = Encounter(id=revision.new_row_id(seat), campaign=campaign)
    encounter = campaign.encounters.filter(id__in=(encounter_id, new.id)).first() or new
    revision.stamp(encounter)
    encounter.name, encounter.notes, encounter.options = plan.name, plan.notes, dict(plan.options)
    encounter.save()
    encounter.groups.all().delete()
    EncounterGroup.objects.bulk_create(pick.row_in(encounter) for pick in plan.picks)
    _changed(seat)
    return encounter


def copy(*, seat: Seat, encounter: Encounter, key: str) -> Encounter:
    plan = Plan.of(encounter)
    name = plan.name and gettext("{name} (copy)").format(name=plan.name)[: limits.NAME_LENGTH]
    return keep(seat=seat, plan=replace(plan, name=name), revision=Revision(key))


@transaction.atomic
def delete(*, seat: Seat, encounter_id: str) -> None:
    lock_as_gm(seat).encounters.filter(id=encounter_id).delete()
    _changed(seat)


def _changed(seat: Seat) -> None:
    Creature.objects.filter(owner=None, encounter_groups=None).delete()
    live.ping(seat.campaign_id, players=False, seat_id=seat.id)


@transaction.atomic
def start(*, seat: Seat, key: str, encounter: Encounter, way: str = "") -> None:
    """With all the heroes who are here tonight."""
    heroes = [hero.id for hero in screens.state_of(lock_as_gm(seat)).party]
    order = Plan.of(encounter).as_start(heroes, way=way)
    _begin(seat, key, order, encounter.id)


@transaction.atomic
def start_as_built(
    *,
    seat: Seat,
    plan: Plan,
    revision: Revision,
    encounter_id: str,
    heroes: Iterable[str],
    way: str = "",
) -> None:
    """A few creatures picked in haste leave no encounter behind. What was written is kept."""
    if encounter_id or plan.has_writing:
        encounter_id = keep(seat=seat, plan=plan, revision=revision, encounter_id=encounter_id).id
    _begin(seat, revision.key, plan.as_start(heroes, way=way), encounter_id)


def _begin(seat: Seat, key: str, order: Command, encounter_id: str) -> None:
    if table := acts.perform(seat=seat, key=key, order=order).state:
        Encounter.objects.filter(id=encounter_id).update(last_fight=table.fight.id)
    elif not Fight.objects.filter(campaign=seat.campaign_id).exists():
        raise Refusal("stale_page")  # this key's fight has been and gone

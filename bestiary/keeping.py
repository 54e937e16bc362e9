"""Saving and deleting a GM's own creatures. A fight holds its own copies, and notices neither."""

from typing import Any

from django.db import transaction
from django.db.models import ProtectedError

from bestiary import models
from bestiary.games import CREATURES
from palantir.campaigns.locking import lock_as_gm
from palantir.campaigns.models import Seat
from palantir.campaigns.revisions import Revision
from palantir.rules.names import folded
from palantir.wording.wording import local


@transaction.atomic
def save(
    *, seat: Seat, creature: Any, revision: Revision, creature_id: str = ""
) -> models.Creature:
    """Raises `Conflict` if the creature has been saved from elsewhere meanwhile."""
    game = lock_as_gm(seat).game
    # If it has been deleted meanwhile, what was typed makes a new one.
    new = models.Creature(id=revision.new_row_id(seat), owner=seat.user, made_at=seat, game=game)
    kept = models.Creature.kept_by(seat).select_for_update(of=["self"])
    row = kept.filter(id__in=(creature_id, new.id)).first() or new
    revision.stamp(row)
    row.name = local(creature.name)
    row.folded_name = folded(row.name)
    row.save()
    kind = CREATURES[game]
    kind.stats(creature=row, **kind.shape.columns(creature, without=["name"])).save()
    return row


def delete(*, seat: Seat, creature_id: str) -> None:
    """One that an encounter uses leaves the bestiary, and lives on there."""
    doomed = models.Creature.kept_by(seat).filter(id=creature_id)
    try:
        doomed.delete()
    except ProtectedError:
        doomed.update(owner=None)

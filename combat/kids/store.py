"""Where a fight lies in the database."""

from django.db.models import QuerySet

from combat import roll_call
from combat.models.kids import KidsFight, KidsFoe
from palantir.campaigns.columns import Shape
from palantir.campaigns.rows import Columns, Stored
from palantir.compiled import compiled
from palantir.rules.kids.foe import Foe
from palantir.rules.kids.table import Fight, Table

FOE = Shape(Foe)


@compiled
def _under_way(campaign_id: str) -> QuerySet[KidsFight]:
    return KidsFight.objects.select_related("fight").filter(fight__campaign=campaign_id)


def load(campaign_id: str) -> Fight | None:
    own = _under_way.first(campaign_id)
    if own is None:
        return None
    shared = roll_call.read(own.fight, KidsFoe, FOE)
    return Fight(**shared, acted=own.acted, loot_coins=own.loot_coins, loot=tuple(own.loot))


def _fight(fight: Fight) -> Columns:
    return {"acted": fight.acted, "loot_coins": fight.loot_coins, "loot": list(fight.loot)}


TABLES: list[Stored[Table]] = [
    roll_call.FIGHT,
    Stored(KidsFight, roll_call.fights, _fight),
    roll_call.COMBATANTS,
    Stored(KidsFoe, roll_call.foes, lambda foe: FOE.columns(foe, ("id", *roll_call.IDENTITY))),
]

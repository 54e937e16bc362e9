"""Where a fight lies in the database."""

from dataclasses import asdict

from django.db.models import QuerySet

from combat import roll_call
from combat.models.piogre import PiogreFight, PiogreFoe
from palantir.campaigns.columns import Shape
from palantir.campaigns.rows import Columns, Stored
from palantir.compiled import compiled
from palantir.rules.piogre.characters import Foe
from palantir.rules.piogre.table import Fight, Hit, Phase, Spent, Table

FOE, HIT = Shape(Foe), Shape(Hit)
ELSEWHERE = ("id", "rules", *roll_call.IDENTITY)


@compiled
def _under_way(campaign_id: str) -> QuerySet[PiogreFight]:
    return PiogreFight.objects.select_related("fight").filter(fight__campaign=campaign_id)


def load(campaign_id: str) -> Fight | None:
    own = _under_way.first(campaign_id)
    if own is None:
        return None
    shared = roll_call.read(own.fight, PiogreFoe, FOE)
    shared["phase"] = Phase(shared["phase"])
    shared["hit"] = own.hit and HIT.read(own.hit)
    return Fight(**shared, scores=own.scores, order=tuple(own.order), spent=Spent(**own.spent))


def _fight(fight: Fight) -> Columns:
    return {
        "scores": fight.scores,
        "order": list(fight.order),
        "spent": asdict(fight.spent),
        "hit": fight.hit and HIT.columns(fight.hit),
    }


TABLES: list[Stored[Table]] = [
    roll_call.FIGHT,
    Stored(PiogreFight, roll_call.fights, _fight),
    roll_call.COMBATANTS,
    Stored(PiogreFoe, roll_call.foes, lambda foe: FOE.columns(foe, ELSEWHERE)),
]

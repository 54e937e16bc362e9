"""Where a fight lies in the database."""

from dataclasses import asdict

from django.db.models import QuerySet

from combat import models, roll_call
from palantir.campaigns.columns import Shape
from palantir.campaigns.rows import Columns, Stored
from palantir.compiled import compiled
from palantir.rules.figures import Side
from palantir.rules.palantir.foe import Foe
from palantir.rules.palantir.table import Fight, Phase, Table, Tally

FOE = Shape(Foe)


@compiled
def _under_way(campaign_id: str) -> QuerySet[models.PalantirFight]:
    return models.PalantirFight.objects.select_related("fight").filter(fight__campaign=campaign_id)


@compiled
def _tallied(fight_id: str) -> QuerySet[models.PalantirTally]:
    return models.PalantirTally.objects.filter(fight=fight_id)


def load(campaign_id: str) -> Fight | None:
    own = _under_way.first(campaign_id)
    if own is None:
        return None
    row = own.fight
    shared = roll_call.read(row, models.PalantirCreature, FOE)
    shared["phase"] = Phase(row.phase)
    return Fight(
        **shared,
        opening=Side(own.opening) if own.opening else None,
        spent=own.spent,
        quivers=tuple(own.quivers),
        saw_magic=own.saw_magic,
        tallies={
            tally.character_id: Tally(tally.dealt, tally.lost, tally.felled)
            for tally in _tallied(row.id)
        },
        loot_coins=own.loot_coins,
        loot=tuple(own.loot),
    )


def _palantir_fight(fight: Fight) -> Columns:
    return {
        "opening": fight.opening,
        "spent": fight.spent,
        "quivers": list(fight.quivers),
        "saw_magic": fight.saw_magic,
        "loot_coins": fight.loot_coins,
        "loot": list(fight.loot),
    }


def _tallies(table: Table) -> dict[str, Columns]:
    return {
        fight.id + id_: {"fight_id": fight.id, "character_id": id_, **asdict(tally)}
        for fight in roll_call.fights(table).values()
        for id_, tally in fight.tallies.items()
    }


TABLES: list[Stored[Table]] = [
    roll_call.FIGHT,
    Stored(models.PalantirFight, roll_call.fights, _palantir_fight),
    roll_call.COMBATANTS,
    Stored(
        models.PalantirCreature,
        roll_call.foes,
        lambda foe: FOE.columns(foe, ("id", *roll_call.IDENTITY)),
    ),
    Stored(models.PalantirTally, _tallies, dict),
]

"""Where a fight lies in the database."""

from dataclasses import asdict

from combat import models
from palantir.campaigns.columns import Shape
from palantir.campaigns.rows import Columns, Stored
from palantir.rules.initiative import Tracker
from palantir.rules.palantir.foe import Foe, Side
from palantir.rules.palantir.table import Fight, Phase, Table, Tally

FOE = Shape(Foe)
IDENTITY = ("name", "number", "side", "hidden")
CREATURE_COLUMNS = [field.attname for field in models.PalantirCreature._meta.fields]


def load(campaign_id: str) -> Fight | None:
    fights = models.PalantirFight.objects.select_related("fight")
    own = fights.filter(fight__campaign_id=campaign_id).first()
    if own is None:
        return None
    row = own.fight
    combatants = list(row.combatants.values("id", "character_id", *IDENTITY))
    creatures = models.PalantirCreature.objects.filter(combatant__fight=row)
    numbers = {each["combatant_id"]: each for each in creatures.values(*CREATURE_COLUMNS)}
    return Fight(
        id=row.id,
        name=row.name,
        phase=Phase(row.phase),
        tracker=Tracker(turn=row.turn, round=row.round, acting=row.acting, taken=row.taken),
        opening=Side(own.opening) if own.opening else None,
        spent=own.spent,
        heroes=tuple(each["character_id"] for each in combatants if each["character_id"]),
        foes={
            c["id"]: FOE.read({**c, **numbers[c["id"]]}) for c in combatants if c["id"] in numbers
        },
        quivers=tuple(own.quivers),
        tallies={
            tally.character_id: Tally(tally.dealt, tally.lost, tally.felled)
            for tally in models.PalantirTally.objects.filter(fight=row)
        },
        loot_coins=own.loot_coins,
        loot=tuple(own.loot),
    )


def _fights(table: Table) -> dict[str, Fight]:
    return {table.fight.id: table.fight} if table.fight else {}


def _fight(fight: Fight) -> Columns:
    return {"name": fight.name, "phase": fight.phase, **asdict(fight.tracker)}


def _palantir_fight(fight: Fight) -> Columns:
    return {
        "opening": fight.opening,
        "spent": fight.spent,
        "quivers": list(fight.quivers),
        "loot_coins": fight.loot_coins,
        "loot": list(fight.loot),
    }


def _combatants(table: Table) -> dict[str, Columns]:
    fight = table.fight
    if fight is None:
        return {}
    heroes = {fight.id + id_: {"fight_id": fight.id, "character_id": id_} for id_ in fight.heroes}
    return heroes | {
        foe.id: {"fight_id": fight.id} | {column: getattr(foe, column) for column in IDENTITY}
        for foe in fight.foes.values()
    }


def _tallies(table: Table) -> dict[str, Columns]:
    return {
        fight.id + id_: {"fight_id": fight.id, "character_id": id_, **asdict(tally)}
        for fight in _fights(table).values()
        for id_, tally in fight.tallies.items()
    }


TABLES: list[Stored[Table]] = [
    Stored(models.Fight, _fights, _fight),
    Stored(models.PalantirFight, _fights, _palantir_fight),
    Stored(models.Combatant, _combatants, dict),
    Stored(
        models.PalantirCreature,
        lambda table: table.fight.foes if table.fight else {},
        lambda foe: FOE.columns(foe, ("id", *IDENTITY)),
    ),
    Stored(models.PalantirTally, _tallies, dict),
]

"""Between a fight of any game and the rows that say who is in it and whose turn it is."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from django.db.models import Model, QuerySet

from combat import models
from palantir.campaigns.columns import Shape
from palantir.campaigns.rows import Columns, Stored
from palantir.compiled import compiled
from palantir.rules.figures import Figure
from palantir.rules.initiative import Tracker
from palantir.rules.mustering import Fray

# The fields of a `Figure` but its id. A game's own table holds a creature's other ones.
IDENTITY = ("name", "number", "side", "hidden")


@compiled
def _present(fight_id: str) -> QuerySet[Any, Columns]:
    present: QuerySet[Any] = models.Combatant.objects.filter(fight=fight_id)
    return present.values("id", "character_id", *IDENTITY)


@compiled
def _numbers(creatures: type[Model], fight_id: str) -> QuerySet[Any, Columns]:
    return creatures._default_manager.filter(combatant__fight=fight_id).values()


def read(row: models.Fight, creatures: type[Model], foe: Shape[Any]) -> dict[str, Any]:
    """The fields of a `Fray`. Each foe is read with its row of the game's `creatures`."""
    combatants = _present(row.id)
    numbers = {each["combatant_id"]: each for each in _numbers(creatures, row.id)}
    return {
        "id": row.id,
        "name": row.name,
        "phase": row.phase,
        "tracker": Tracker(turn=row.turn, round=row.round, acting=row.acting, taken=row.taken),
        "heroes": tuple(each["character_id"] for each in combatants if each["character_id"]),
        "foes": {c["id"]: foe.read(c | numbers[c["id"]]) for c in combatants if c["id"] in numbers},
    }


def fights(table: Any) -> dict[str, Any]:
    return {table.fight.id: table.fight} if table.fight else {}


def foes(table: Any) -> Mapping[str, Any]:
    return table.fight.foes if table.fight else {}


def _fight(fight: Fray[Any]) -> Columns:
    return {"name": fight.name, "phase": fight.phase, **asdict(fight.tracker)}


def _combatants(table: Any) -> dict[str, Columns]:
    fight: Fray[Figure] | None = table.fight
    if fight is None:
        return {}
    heroes = {fight.id + id_: {"fight_id": fight.id, "character_id": id_} for id_ in fight.heroes}
    return heroes | {
        foe.id: {"fight_id": fight.id} | {column: getattr(foe, column) for column in IDENTITY}
        for foe in fight.foes.values()
    }


# For any state that has a `fight`, or None there.
FIGHT: Stored[Any] = Stored(models.Fight, fights, _fight)
COMBATANTS: Stored[Any] = Stored(models.Combatant, _combatants, dict)

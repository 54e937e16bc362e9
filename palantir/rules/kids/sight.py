"""What players may know. Anything that is not copied here stays with the GM."""

from dataclasses import dataclass

from palantir.rules.figures import Side
from palantir.rules.kids.adversaries import Look
from palantir.rules.kids.foe import Foe
from palantir.rules.kids.table import Table
from palantir.rules.mustering import in_sight
from palantir.rules.names import Id, Name


@dataclass(frozen=True, slots=True)
class SeenFoe:
    id: Id
    name: Name
    look: Look
    side: Side
    able: bool
    fled: bool
    hearts: int
    armour: int | None  # which the chances on an attacker's buttons would tell anyway


def seen(foe: Foe) -> SeenFoe:
    return SeenFoe(foe.id, foe.name, foe.look, foe.side, foe.able, foe.fled, foe.hearts, foe.armour)


def seen_foes(table: Table) -> list[SeenFoe]:
    return [seen(foe) for foe in in_sight(table.fight)]


def public(table: Table) -> object:
    """Equal before and after a change exactly when no player's screen would show it."""
    fight = table.fight
    return (
        table.heroes,
        table.day,
        [
            (request, table.spell_book.get(request.spell or ""))
            for request in table.requests.values()
        ],
        table.options.hide_chances,
        fight and (fight.id, fight.heroes, fight.tracker, fight.acted),
        seen_foes(table),
    )

"""What players may know. Anything that is not copied here stays with the GM."""

from dataclasses import dataclass

from palantir.rules.figures import Side
from palantir.rules.mustering import in_sight
from palantir.rules.names import Id, Name
from palantir.rules.piogre.blows import defenders
from palantir.rules.piogre.characters import Foe
from palantir.rules.piogre.editions import Module
from palantir.rules.piogre.sheet import Focus
from palantir.rules.piogre.table import Table
from palantir.rules.piogre.traits import Trait


@dataclass(frozen=True, slots=True)
class SeenFoe:
    id: Id
    name: Name
    side: Side
    able: bool
    health: str
    states: list[Trait]
    focuses: tuple[Focus, ...]
    # The difficulty of a test is announced, so these are no secret.
    body_defence: int
    mind_defence: int


def health(foe: Foe) -> str:
    if foe.left or foe.unconscious:
        return "out" if foe.left else "unconscious"
    if Module.ENDURANCE not in foe.rules:
        return ""
    if foe.wounds or foe.endurance * 2 <= foe.max_endurance:
        return "battered"
    return "unhurt" if foe.endurance == foe.max_endurance else "grazed"


def seen(foe: Foe) -> SeenFoe:
    defences = foe.body_defence, foe.mind_defence
    return SeenFoe(
        foe.id, foe.name, foe.side, foe.able, health(foe), foe.states, foe.focuses, *defences
    )


def public(table: Table) -> object:
    """Equal before and after a change exactly when no player's screen would show it."""
    fight = table.fight
    return (
        table.heroes,
        table.requests,
        table.options,
        fight and (fight.id, fight.phase, fight.heroes, fight.tracker, fight.order, fight.spent),
        [who.id for who in defenders(table) if who.id in table.heroes],
        [seen(foe) for foe in in_sight(fight)],
    )

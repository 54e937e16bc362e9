"""What players may know. Anything that is not copied here stays with the GM."""

from dataclasses import dataclass, replace

from palantir.rules.figures import Side
from palantir.rules.mustering import in_sight
from palantir.rules.names import Id, Name
from palantir.rules.palantir.foe import Foe, Health
from palantir.rules.palantir.hero import Affliction
from palantir.rules.palantir.prompts import FOR_THE_GM
from palantir.rules.palantir.table import Table


@dataclass(frozen=True, slots=True)
class SeenFoe:
    id: Id
    name: Name
    side: Side
    able: bool
    health: Health
    tags: tuple[str, ...]
    afflictions: tuple[Affliction, ...]

    @property
    def within_reach(self) -> bool:
        return self.health not in (Health.DEAD, Health.FLED)


def seen(foe: Foe) -> SeenFoe:
    return SeenFoe(foe.id, foe.name, foe.side, foe.able, foe.health, foe.tags, foe.afflictions)


def seen_foes(table: Table) -> list[SeenFoe]:
    return [seen(foe) for foe in in_sight(table.fight)]


def public(table: Table) -> object:
    """Equal before and after a change exactly when no player's screen would show it."""
    fight = table.fight
    return (
        table.heroes,
        table.stash,
        table.day,
        table.options,
        replace(table.house, spells=()),
        table.long_actions,
        [prompt for prompt in table.prompts.values() if not isinstance(prompt, FOR_THE_GM)],
        fight and (fight.id, fight.phase, fight.heroes, fight.tracker, fight.opening),
        table.action_points_left if fight and fight.tracker.acting in fight.heroes else None,
        seen_foes(table),
    )

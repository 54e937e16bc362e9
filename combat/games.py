"""What preparing a fight needs from a game.

A game describes its fights in `combat/KEY/game.py`. It gets the builder, prepared encounters
(`combat/prepared.html`, for its fight screen), reinforcements and the initiative sheet.

Its state has `party`, the heroes who are here tonight, `heroes` by id, and `fight`: None, or a
`roll_call.Fight`, whose phase is "over" once it has ended. Its rules answer two commands:

    start_fight(name, heroes, groups, ...)
    reinforce(heroes, groups)

`heroes` are ids, and each group is `{creature, count, side, hidden}` with the creature whole, so
that a fight keeps its own copy. A refusal whose field is "heroes" or "groups" is shown there.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from django.forms import Form

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True, kw_only=True)
class Fights:
    # A few words on a hero or a foe: "7 / 12", and what else the initiative sheet should say.
    health: Callable[[Any], str]
    numbers: Callable[[Any], str] = lambda _: ""
    still_fights: Callable[[Any], bool]  # asked of a foe, to leave the beaten off the sheet
    turn_order: "StrOrPromise" = ""  # how turns go, at the foot of the sheet

    # Ticks on each group, by their labels. Each is one more boolean of a group.
    marks: Mapping[str, "StrOrPromise"] = field(default_factory=dict)
    # Kept with an encounter, such as its loot. Each field that is filled in is one more argument
    # of `start_fight`, and must clean to something that JSON can hold.
    options: type[Form] = Form
    # Buttons beside "Start", by their labels. Each passes its name to `start_fight`, as true.
    other_starts: Mapping[str, "StrOrPromise"] = field(default_factory=dict)
    forecast: str = ""  # a template, shown in the builder under the creatures


FIGHTS: dict[str, Fights] = {}


def unfinished_fight(table: Any) -> Any:
    return table.fight if table.fight and table.fight.phase != "over" else None

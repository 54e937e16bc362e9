"""When a creature might flee or yield. The GM is asked: it never happens by itself."""

from typing import Literal

from palantir.rules.commands import Many
from palantir.rules.figures import Side
from palantir.rules.palantir.creatures import holds
from palantir.rules.palantir.effects import Does, having
from palantir.rules.palantir.foe import Foe
from palantir.rules.palantir.play import AnyFoe, Play, command
from palantir.rules.palantir.table import Fight
from palantir.rules.refusal import Refusal

BREAKING_ENDURANCE = 3


def wavering(fight: Fight) -> dict[str, list[str]]:
    """For each creature that could break now, the reasons that the GM has not yet waved away."""
    seen = [foe for foe in fight.foes.values() if not foe.hidden]
    halved = {
        side
        for side in {foe.side for foe in seen}
        if sum(1 if foe.able else -1 for foe in seen if foe.side is side) <= 0
    }
    found = {}
    for foe in seen:
        reasons = ["low_endurance"] if foe.endurance < BREAKING_ENDURANCE else []
        reasons += ["half_down"] if foe.side in halved else []
        reasons += ["saw_magic"] if fight.saw_magic and foe.side is Side.ENEMIES else []
        reasons = [reason for reason in reasons if reason not in foe.stood_firm]
        if reasons and foe.able and can_break(fight, foe):
            found[foe.id] = reasons
    return found


def show_magic(play: Play) -> None:
    """Whether the enemies expected as much is the GM's to say."""
    if fight := play.table.live_fight:
        fight.saw_magic = True


def can_break(fight: Fight, foe: Foe) -> bool:
    return any(holds(fight, foe, e) for _, e in having(foe.creature.abilities, Does.MORALE))


@command.gm
def decide_morale(
    play: Play, choice: Literal["fled", "yielded", "fight_on"], foes: Many[AnyFoe] = ()
) -> None:
    if not foes:
        raise Refusal("nobody_chosen", field="foes")
    reasons = wavering(play.fight)
    for foe in {each.id: each for each in foes}.values():
        if foe.dead:
            raise Refusal("cannot_act", who=foe.name)
        if choice != "fight_on":
            foe.left = choice
            play.tell_of(foe, choice)
        elif foe.left:
            foe.left = ""
            play.tell_of(foe, "returned")
        else:
            foe.stood_firm += tuple(reasons.get(foe.id, ()))
            play.whisper("stood_firm", who=foe.name)

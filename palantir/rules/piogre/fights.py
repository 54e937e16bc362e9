"""Starting a fight or a sequence, who is in it, and ending it."""

from palantir.rules.commands import Many
from palantir.rules.figures import Side
from palantir.rules.initiative import Tracker
from palantir.rules.mustering import Group, join_late, muster, present, side_of
from palantir.rules.names import Name
from palantir.rules.piogre.book import Adversary
from palantir.rules.piogre.characters import Foe
from palantir.rules.piogre.editions import Module
from palantir.rules.piogre.play import AnyFoe, AnyHero, Play, command
from palantir.rules.piogre.table import Fight, Phase, Table
from palantir.rules.refusal import Refusal

Groups = tuple[Group[Adversary], ...]


@command.gm
def start_fight(
    play: Play, name: Name = "", heroes: Many[AnyHero] = (), groups: Groups = ()
) -> None:
    """It needs no enemy: a ceiling that is coming down is reason enough to count turns."""
    if play.table.fight:
        raise Refusal("fight_under_way")
    ordered = Module.SEQUENCES in play.table.rules
    play.table.fight = Fight(
        id=play.new_id(),
        name=name,
        phase=Phase.ORDERING if ordered else Phase.UNDER_WAY,
        tracker=Tracker(turn=play.new_id()),
        heroes=tuple(hero.id for hero in present(heroes)),
    )
    play.tell("sequence_started" if ordered else "fight_started")
    muster(play, groups, Foe.of)


@command.gm
def reinforce(play: Play, groups: Groups = (), heroes: Many[AnyHero] = ()) -> None:
    join_late(play, heroes, required=not groups)
    muster(play, groups, Foe.of)


@command.gm
def come_back(play: Play, foe: AnyFoe) -> None:
    if not foe.left:
        raise Refusal("already_answered")
    foe.left = False
    play.tell_of(foe, "returned")


def beaten(table: Table) -> Side | None:
    """The side with nobody standing in sight. To count the hidden would give them away."""
    seen = [who for who in table.fighters if not (isinstance(who, Foe) and who.hidden)]
    fallen = {side_of(who) for who in seen} - {side_of(who) for who in seen if who.able}
    return min(fallen, default=None)


@command.gm
def end_fight(play: Play) -> None:
    play.tell("fight_ended", rounds=play.fight.tracker.round)
    play.table.fight = None

"""Whose turn it is: by the rolled order in a sequence, and otherwise by free initiative."""

from palantir.rules.names import Id
from palantir.rules.piogre import endurance, focus, order
from palantir.rules.piogre.characters import Character
from palantir.rules.piogre.editions import Module
from palantir.rules.piogre.play import Anyone, Play, command
from palantir.rules.piogre.table import Phase, Spent, Table
from palantir.rules.piogre.traits import Kind
from palantir.rules.piogre.words import FIRE
from palantir.rules.refusal import Refusal


def able(table: Table) -> list[Id]:
    """In a sequence, only those who have their place in its order."""
    waiting = {who.id for who in order.unplaced(table)}
    return [who.id for who in table.fighters if who.able and who.id not in waiting]


def next_up(table: Table) -> list[Id]:
    if table.fight is None:
        return []
    choices = table.fight.tracker.choices(able(table))
    return choices[:1] if table.in_sequence else choices


def following(table: Table) -> Id | None:
    """Who is to get ready, where the order says."""
    return next(iter(next_up(table)), None) if table.in_sequence else None


@command.gm
def begin_sequence(play: Play) -> None:
    if play.fight.phase is not Phase.ORDERING:
        raise Refusal("already_answered")
    if waiting := order.unplaced(play.table):
        play.forbid("order_unfinished", names=[who.name for who in waiting])
    play.fight.phase = Phase.UNDER_WAY
    play.tell("new_round", round=play.fight.tracker.round)


@command.anyone
def end_turn(play: Play, turn: Id, to: Anyone | None = None) -> None:
    """With free initiative, whoever ends a turn says who goes next, and anyone may open."""
    fight, table = play.at_turn(turn), play.table
    if fight.phase is Phase.ORDERING:
        raise Refusal("turn_over")
    if acting := table.acting:
        play.require_control(acting)
    elif fight.tracker.taken:
        play.require_gm()
    if to is None and not table.in_sequence:
        raise Refusal("nobody_chosen", field="to")
    if to and to.id not in able(table):
        raise Refusal("cannot_act", who=to.name)
    if to and to.id not in next_up(table):
        play.forbid("not_their_turn" if table.in_sequence else "has_acted", who=to.name)
    if acting and (flames := acting.x(Kind.BURNING)):
        play.tell_of(acting, "burned")
        endurance.harm(play, acting, flames, [FIRE])
    _begin(play, to)


def _begin(play: Play, who: Character | None) -> None:
    fight, tracker = play.fight, play.fight.tracker
    if who and not tracker.waiting(able(play.table)):
        tracker.next_round()
        play.tell("new_round", round=tracker.round)
    tracker.begin(who.id if who else None, play.new_id())
    fight.spent = Spent()
    if who is None:
        return
    play.tell_of(who, "took_turn")
    regrows = who.has(Kind.REGENERATING) and Module.ENDURANCE in who.rules
    if regrows and endurance.regain(who, 1):
        play.tell_of(who, "regenerated")
    focus.carry_on(play, who)


def keep_going(play: Play) -> None:
    """The turn of someone who falls is over, and in a sequence the next one begins by itself."""
    table = play.table
    if play.fight.tracker.acting not in (None, *able(table)):
        _begin(play, None)
    under_way = table.in_sequence and play.fight.phase is Phase.UNDER_WAY
    if under_way and table.acting is None and (who := table.find(following(table))):
        _begin(play, who)


@command.gm
def grant_turn(play: Play, who: Anyone) -> None:
    if who.id not in able(play.table):
        raise Refusal("cannot_act", who=who.name)
    play.fight.tracker.grant_turn(who.id)
    play.tell_of(who, "turn_granted")

"""Free initiative: the heroes open, a turn is one action, and whoever has played picks the next."""

from palantir.rules.figures import Side
from palantir.rules.kids.play import Anyone, Mine, Play, command
from palantir.rules.kids.table import Fight, Fighter, Table
from palantir.rules.mustering import side_of
from palantir.rules.names import Id
from palantir.rules.refusal import Refusal


def next_up(table: Table) -> list[Fighter]:
    if table.fight is None:
        return []
    waiting = table.fight.tracker.choices(table.able)
    choices = [fighter for fighter in table.fighters if fighter.id in waiting]
    openers = [fighter for fighter in choices if side_of(fighter) is Side.HEROES]
    return openers if table.fight.opening and openers else choices


def _at_turn(play: Play, turn: str) -> Fight:
    if turn != play.fight.tracker.turn:
        raise Refusal("turn_over")
    return play.fight


def act(play: Play, who: Fighter, turn: str) -> None:
    """Spend the turn's action. Outside a fight there is none to spend."""
    play.require_able(who)
    if not turn and not play.table.fighting(who):
        return
    fight = _at_turn(play, turn)
    if fight.tracker.acting != who.id:
        play.forbid("not_their_turn", who=who.name)
        return
    if fight.acted:
        play.forbid("one_action", who=who.name)
    fight.acted = True


@command.anyone
def other_action(play: Play, who: Mine, turn: Id) -> None:
    act(play, who, turn)
    play.tell_of(who, "did_something")


@command.anyone
def hand_over(play: Play, turn: Id, to: Anyone) -> None:
    fight, table = _at_turn(play, turn), play.table
    if table.acting is not None:
        play.require_control(table.acting)
    elif not fight.opening:
        play.require_gm()
    if to.id not in table.able:
        raise Refusal("cannot_act", who=to.name)
    if to not in next_up(table):
        play.forbid("other_side_opens" if fight.opening else "has_acted", who=to.name)
    if not fight.tracker.waiting(table.able):
        fight.tracker.next_round()
        play.tell("new_round", round=fight.tracker.round)
    fight.tracker.begin(to.id, play.new_id())
    fight.acted = False
    play.tell_of(to, "took_turn")


@command.gm
def grant_turn(play: Play, who: Anyone) -> None:
    if who.id not in play.table.able:
        raise Refusal("cannot_act", who=who.name)
    play.fight.tracker.grant_turn(who.id)
    play.tell_of(who, "turn_granted")

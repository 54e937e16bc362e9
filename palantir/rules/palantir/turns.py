"""Whose turn it is, and what they have left to spend."""

from palantir.rules.figures import Side
from palantir.rules.mustering import side_of
from palantir.rules.names import Id, Word
from palantir.rules.palantir import rolls, rounds
from palantir.rules.palantir.foe import Foe
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.play import Anyone, Interrupted, MyHero, Play, command
from palantir.rules.palantir.prompts import Defence
from palantir.rules.palantir.table import Fight, Phase, Table
from palantir.rules.palantir.terms import Amount
from palantir.rules.refusal import Refusal


def next_up(table: Table) -> list[Id]:
    """Who may be handed the next turn."""
    fight = table.live_fight
    if fight is None or fight.phase is Phase.SURPRISE:
        return []
    choices = fight.tracker.choices(table.able)
    if fight.opening is None:
        return choices
    openers = [c.id for c in table.combatants if c.id in choices and side_of(c) is fight.opening]
    return openers or choices


def at_turn(play: Play, turn: str) -> Fight:
    fight = play.fight
    if turn != fight.tracker.turn:
        raise Refusal("turn_over")
    return fight


def spend(play: Play, who: Hero | Foe, turn: str, cost: int = 1) -> None:
    """Pay action points. Outside a fight there are none to pay."""
    fight = play.table.live_fight
    if not turn and (fight is None or who.id not in fight.heroes):
        return
    fight = at_turn(play, turn)
    if fight.tracker.acting != who.id:
        play.forbid("not_their_turn", who=who.name)
        return
    points = who.action_points
    if cost > points - fight.spent:
        play.forbid("no_action_points", who=who.name)
    fight.spent = min(points, fight.spent + cost)


def act(play: Play, hero: Hero, turn: str, cost: int = 1) -> None:
    """Begin one of a hero's actions."""
    rolls.play_on(play, hero)
    for condition in hero.own_conditions:
        if condition.helpless:
            play.forbid("helpless", who=hero.name, name=condition.name)
    if play.table.waiting_on(Defence, hero):
        play.forbid("defend_first", who=hero.name)
    spend(play, hero, turn, cost)


@command.anyone
def hand_over(play: Play, turn: Id, to: Anyone) -> None:
    fight, table = at_turn(play, turn), play.table
    giver = table.acting
    if giver is not None:
        play.require_control(giver)
    elif fight.opening is not Side.HEROES or side_of(to) is not Side.HEROES:
        play.require_gm()
    if to.id not in next_up(table):
        if to.id not in table.able:
            raise Refusal("cannot_act", who=to.name)
        if fight.phase is Phase.SURPRISE:
            play.forbid("surprise_first")
        else:
            play.forbid("other_side_opens" if fight.opening else "has_acted", who=to.name)

    rolls.all_play_on(play)
    if not to.able:
        raise Interrupted
    if fight.tracker.has_acted(to.id) and not fight.tracker.waiting(table.able):
        rounds.end_round(play)
        fight.tracker.next_round()
        play.tell("new_round", round=fight.tracker.round)
    fight.phase, fight.opening, fight.spent = Phase.UNDER_WAY, None, 0
    fight.tracker.begin(to.id, play.new_id())
    if giver is None or giver is to:
        play.tell_of(to, "took_turn")
    else:
        play.tell_of(giver, "handed_over", target=to.name)
    rounds.start_turn(play, to)


@command.anyone
def other_action(play: Play, hero: MyHero, turn: Id, cost: Amount = 1, name: Word = "") -> None:
    act(play, hero, turn, cost)
    if name:
        play.tell_of(hero, "did", name=name, cost=cost)
    else:
        play.tell_of(hero, "acted", cost=cost)


@command.gm
def grant_turn(play: Play, who: Anyone) -> None:
    if who.id not in play.table.able:
        raise Refusal("cannot_act", who=who.name)
    play.fight.tracker.grant_turn(who.id)
    play.tell_of(who, "turn_granted")


@command.gm
def skip_turn(play: Play, who: Anyone) -> None:
    """The turn passes with nothing done. Fire still burns."""
    tracker = play.fight.tracker
    if who.id not in tracker.waiting(play.table.able):
        raise Refusal("has_acted", who=who.name)
    tracker.use_turn(who.id)
    play.tell_of(who, "turn_skipped")
    rounds.start_turn(play, who)

"""Module E: concentration, and the wear that it can work on a task or on someone."""

from dataclasses import replace

from palantir.rules.names import Id
from palantir.rules.piogre.characters import Character
from palantir.rules.piogre.circumstances import Circumstances
from palantir.rules.piogre.editions import Module
from palantir.rules.piogre.play import Mine, Play, command
from palantir.rules.piogre.sheet import Focus
from palantir.rules.piogre.table import Table
from palantir.rules.piogre.traits import Kind
from palantir.rules.refusal import Refusal


def require_room(play: Play, who: Character, how: Circumstances) -> None:
    """Asked before the dice are thrown."""
    play.require(Module.FOCUS)
    if not how.focus:
        raise Refusal("focus_unnamed")
    if not play.table.fighting(who):
        raise Refusal("no_fight")
    if len(who.focuses) > who.has(Kind.MULTITASKER):
        play.forbid("focus_full", who=who.name)


def begin(play: Play, who: Character, how: Circumstances, target: Character | None) -> None:
    begun = Focus(play.new_id(), how.focus, since=play.fight.tracker.round)
    if how.wear:
        begun = replace(begun, target=target.id) if target else replace(begun, endurance=how.task)
    play.tell_of(who, "focus_begun", name=begun.name)
    _hold(play, who, begun)


def carry_on(play: Play, who: Character) -> None:
    """At the start of each turn, with no test."""
    held, who.focuses = who.focuses, ()
    for each in held:
        _hold(play, who, each)


def rounds_needed(table: Table, focus: Focus) -> int | None:
    """Wear takes one more than its task or its target has endurance."""
    target = table.find(focus.target)
    endurance = target.endurance if target else focus.endurance
    return None if endurance is None else endurance + 1


def _hold(play: Play, who: Character, focus: Focus) -> None:
    needed = rounds_needed(play.table, focus)
    if needed and focus.rounds(play.fight.tracker.round) >= needed:
        play.tell_of(who, "worn_down", name=focus.name)
    else:
        who.focuses += (focus,)


def shake(play: Play, who: Character) -> None:
    """On any loss of endurance."""
    if not who.focuses:
        return
    if who.shrugged_off < who.x(Kind.FOCUSED):
        who.shrugged_off += 1
        play.tell_of(who, "focus_held")
    else:
        who.focuses = ()
        play.tell_of(who, "focus_broken")


@command.anyone
def let_go(play: Play, who: Mine, held: Id) -> None:
    dropped = next((each for each in who.focuses if each.id == held), None)
    if dropped is None:
        raise Refusal("gone")
    who.focuses = tuple(each for each in who.focuses if each is not dropped)
    play.tell_of(who, "focus_dropped", name=dropped.name)

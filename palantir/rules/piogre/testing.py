"""Making a test, and what follows from it: a hit, a wound healed, a concentration begun."""

from dataclasses import replace
from typing import Annotated

from palantir.rules.commands import SPREAD
from palantir.rules.mustering import side_of
from palantir.rules.names import Id, Name
from palantir.rules.piogre import actions, endurance, focus, heroism, skills
from palantir.rules.piogre.book import THREATS, Training
from palantir.rules.piogre.characters import Character, Foe
from palantir.rules.piogre.checks import Modifier, Result, Roll
from palantir.rules.piogre.circumstances import Circumstances, check_for, is_attack
from palantir.rules.piogre.play import Anyone, Mine, Play, command
from palantir.rules.piogre.terms import AVERAGE, Intention, Positive
from palantir.rules.piogre.traits import Kind
from palantir.rules.piogre.words import recognised
from palantir.rules.refusal import Refusal

How = Annotated[Circumstances, SPREAD]


def can_try(who: Character) -> bool:
    return who.can_test and (who.able or (isinstance(who, Foe) and who.hidden))


def attempt(
    play: Play,
    who: Character,
    training: Training | None,
    how: Circumstances,
    *given: Modifier,
    target: Character | None = None,
    turn: str | None = None,
) -> Roll:
    """With no `turn`, not even an empty one, the GM has asked for it, and it costs no action."""
    if not can_try(who):
        play.forbid("cannot_test", who=who.name)
    if training and skills.barred(training):
        play.forbid("initiates_only", name=training.skill.name)
    if training:
        actions.require_free(play, who, training.skill.base)
    if how.focus or how.wear:
        focus.require_room(play, who, how)

    check = check_for(who, training, how, target, *given, Modifier("gm", play.amendment.amended))
    check = replace(check, base=play.amendment.amended_threshold or check.base)
    if how.heroic and who.rules.full:
        heroism.spend(play, who, check)
    if turn is not None:
        actions.pay_for_test(play, who, actions.cost_of_test(training, how), turn)

    roll = play.roll(who, check)
    if target:
        play.tell_of(who, "tested_against", training=training, target=target.name, roll=roll)
    else:
        play.tell_of(who, "tested", training=training, roll=roll)
    if roll.result is Result.CRITICAL_SUCCESS:
        heroism.earn(play, who)
    if roll.succeeded and how.focus:
        focus.begin(play, who, how, target)
    return roll


@command.anyone
def make_test(
    play: Play,
    who: Mine,
    how: How,
    skill: str = skills.NO_SKILL,
    turn: str = "",
    at: Positive | None = None,
    on: str = "",
) -> None:
    """`skill` is the ref of a training.

    A button may name the difficulty that it is `at`, or the target that it is `on`. These hold
    whatever has been ticked on its screen, and for whom.
    """
    training, how = skills.tried(play.table.options, who, skill), how.for_(who.id)
    if at or on:
        how = replace(how, difficulty=at or how.difficulty, target=on)
    target = play.anyone(how.target) if how.target else None
    if target is who or (isinstance(target, Foe) and (target.hidden or target.left)):
        raise Refusal("not_a_target")
    roll = attempt(play, who, training, how, target=target, turn=turn)
    if target and is_attack(training, how):
        if roll.succeeded:
            _hit(play, who, target, roll, (recognised(how.harm, THREATS), *_ways(training)))
        _come_out(play, who)


def _ways(training: Training | None) -> tuple[Name, ...]:
    return (training.skill.name, training.domain) if training else ()


def _hit(
    play: Play, who: Character, target: Character, roll: Roll, harms: tuple[Name, ...]
) -> None:
    force = 1 + roll.check.intentions.count(Intention.POWERFUL)
    lost = endurance.harm(play, target, force, harms)
    if lost and who.has(Kind.VAMPIRIC) and endurance.regain(who, 1):
        play.tell_of(who, "drained")
    for each in play.table.fighters if lost else ():
        ally = each is not target and side_of(each) is side_of(target)
        if ally and each.able and each.has(Kind.DEFENDER):
            play.confide(each, "could_defend")


def _come_out(play: Play, who: Character) -> None:
    """Whoever attacks has been seen."""
    for state in who.all_of(Kind.HIDDEN):
        who.traits = tuple(each for each in who.traits if each != state)
        play.tell_of(who, "state_ended", trait=state)


@command.anyone
def tend(
    play: Play,
    who: Mine,
    patient: Anyone,
    wound: Id,
    how: How,
    at: Positive = AVERAGE,
    turn: str = "",
) -> None:
    endurance.wound_of(patient, wound)
    play.tell_of(patient, "tended")
    medicine = skills.needed(play.table.options, who, "medicine")
    if attempt(play, who, medicine, replace(how.for_(who.id), difficulty=at), turn=turn).succeeded:
        endurance.heal(play, patient, wound)

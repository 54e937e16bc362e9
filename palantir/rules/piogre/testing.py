"""Making a test, and what follows from it: a hit, a wound healed, a concentration begun."""

from dataclasses import replace
from typing import Annotated

from palantir.rules.commands import SPREAD
from palantir.rules.names import Id
from palantir.rules.piogre import actions, blows, focus, heroism, skills, targets, wounds
from palantir.rules.piogre.book import Training
from palantir.rules.piogre.characters import Character, Foe
from palantir.rules.piogre.checks import Modifier, Result, Roll
from palantir.rules.piogre.circumstances import Circumstances, check_for, is_attack
from palantir.rules.piogre.play import Anyone, Mine, Play, command
from palantir.rules.piogre.terms import AVERAGE, Positive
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
    if play.table.fight and targets.in_sight(who):
        play.fight.hit = None  # too late for a defender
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
    if target is who or (isinstance(target, Foe) and not targets.in_sight(target)):
        raise Refusal("not_a_target")
    strained = actions.strain(play.table, who, actions.cost_of_test(training, how)) > 0
    roll = attempt(play, who, training, how, target=target, turn=turn)
    if target and is_attack(training, how):
        if roll.succeeded:
            blows.land(play, who, target, blows.blow_of(training, how), strained=strained)
        blows.come_out(play, who)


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
    wounds.wound_of(patient, wound)
    play.tell_of(patient, "tended")
    medicine = skills.needed(play.table.options, who, "medicine")
    if attempt(play, who, medicine, replace(how.for_(who.id), difficulty=at), turn=turn).succeeded:
        wounds.heal(play, patient, wound)

"""Stabilising a companion, and first aid."""

from typing import Literal

from palantir.rules.names import Id
from palantir.rules.notation import Pool
from palantir.rules.palantir import dying, rolls, turns
from palantir.rules.palantir.checks import Roll
from palantir.rules.palantir.circumstances import How
from palantir.rules.palantir.hero import Consciousness, Hero
from palantir.rules.palantir.play import AnyHero, MyHero, Play, command
from palantir.rules.palantir.prompts import HeldRoll, Tending
from palantir.rules.palantir.table import Table
from palantir.rules.palantir.terms import Attribute, Period, Use
from palantir.rules.refusal import Refusal

ATTRIBUTES = (Attribute.MIND, Attribute.DEXTERITY)


def needs_aid(patient: Hero) -> bool:
    return patient.consciousness is Consciousness.STABLE or (patient.wounded and patient.able)


def can_tend(hero: Hero, patient: Hero) -> bool:
    return (
        needs_aid(patient)
        and Use.FIRST_AID_GIVEN not in hero.used
        and Use.FIRST_AID_RECEIVED not in patient.used
    )


def _require_companion(hero: Hero, patient: Hero) -> None:
    if patient is hero or not patient.present:
        raise Refusal("not_a_companion")


@command.anyone
def stabilise(play: Play, hero: MyHero, patient: AnyHero, turn: Id = "") -> None:
    _require_companion(hero, patient)
    if patient.consciousness is not Consciousness.DYING:
        raise Refusal("not_dying", who=patient.name)
    turns.act(play, hero, turn)
    dying.stop_dying(patient, Consciousness.STABLE)
    play.tell_of(hero, "stabilised", target=patient.name)


@command.anyone
def give_first_aid(
    play: Play,
    hero: MyHero,
    patient: AnyHero,
    attribute: Literal["mind", "dexterity"],
    how: How,
    turn: Id = "",
) -> None:
    _require_companion(hero, patient)
    if patient.consciousness is Consciousness.DYING:
        play.forbid("stabilise_first", who=patient.name)
    elif not needs_aid(patient):
        raise Refusal("needs_no_aid", who=patient.name)
    if Use.FIRST_AID_GIVEN in hero.used:
        play.forbid("aid_already_given", who=hero.name)
    if Use.FIRST_AID_RECEIVED in patient.used:
        play.forbid("aid_already_received", who=patient.name)
    turns.act(play, hero, turn)
    hero.used[Use.FIRST_AID_GIVEN] = patient.used[Use.FIRST_AID_RECEIVED] = Period.LONG_REST
    stakes = Tending(patient.id)
    rolls.make(
        play, hero, Attribute(attribute), stakes, how=how, event="tended", target=patient.name
    )


@rolls.follow.register
def _heal(stakes: Tending, play: Play, hero: Hero, roll: Roll) -> None:
    patient = play.table.heroes.get(stakes.patient)
    if not roll.succeeded or patient is None or not patient.present:
        return
    thrown = play.throw(Pool(1, 6), "healing", hero.name)
    patient.wounded = False
    if patient.unconscious:
        dying.stop_dying(patient, Consciousness.AWAKE)
        patient.endurance = thrown.total
        play.tell_of(patient, "revived", amount=thrown.total, thrown=[thrown])
    else:
        play.tell_of(patient, "healed", amount=patient.regain(thrown.total), thrown=[thrown])


def has_been_tried(table: Table, patient: Hero) -> bool:
    """Not while forcing fate could still make it work."""
    undecided = any(held.stakes == Tending(patient.id) for held in table.waiting_on(HeldRoll))
    return Use.FIRST_AID_RECEIVED in patient.used and not undecided

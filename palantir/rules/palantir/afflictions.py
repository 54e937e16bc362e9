"""Putting extra conditions and ongoing damage on someone, and taking them off."""

from typing import Annotated

from annotated_types import Interval

from palantir.rules import usage
from palantir.rules.names import Id, Title
from palantir.rules.notation import pool
from palantir.rules.palantir.effects import Does, Effect
from palantir.rules.palantir.foe import Foe
from palantir.rules.palantir.hero import Affliction, Hero
from palantir.rules.palantir.homebrew import LONGEST, OwnCondition, length
from palantir.rules.palantir.play import Anyone, Play, command
from palantir.rules.palantir.terms import DamageType
from palantir.rules.refusal import Refusal

MOST = 50


def afflict(play: Play, who: Hero | Foe, affliction: Affliction) -> None:
    """The same affliction again renews it: nobody burns twice at once.

    Past the limit the oldest goes, since a refusal here would leave a defence unanswerable.
    """
    others = [other for other in who.afflictions if _nature(other) != _nature(affliction)]
    who.afflictions = (*others, affliction)[-MOST:]
    play.tell_of(who, "afflicted", affliction=affliction)


def _nature(affliction: Affliction) -> object:
    return affliction.name, affliction.damage_type, affliction.dice


def _add_by_hand(play: Play, who: Hero | Foe, affliction: Affliction) -> None:
    if len(who.afflictions) >= MOST:
        raise Refusal("too_many", most=MOST)
    afflict(play, who, affliction)


def inflict(play: Play, who: Hero | Foe, rider: Effect) -> None:
    if rider.does is Does.INFLICT:
        rounds = _rounds(play, who, rider.dice) or rider.amount or None
        afflict(play, who, Affliction(id=play.new_id(), name=rider.label, rounds=rounds))
    elif rider.does is Does.ONGOING:
        affliction = Affliction(
            id=play.new_id(),
            name=rider.label,
            usage=rider.amount if rider.amount in usage.SIZES else min(usage.SIZES),
            damage_type=next(iter(rider.damage_types), DamageType.PHYSICAL),
        )
        afflict(play, who, affliction)


def _rounds(play: Play, who: Hero | Foe, length: str) -> int | None:
    if not length or length.isdecimal():
        return int(length) if length else None
    thrown = play.throw(pool(length), "rounds", who.name)
    play.tell_of(who, "length_rolled", thrown=[thrown])
    return max(1, min(LONGEST, thrown.total))


def impose(play: Play, who: Hero | Foe, rule: OwnCondition) -> None:
    rounds = _rounds(play, who, rule.rounds)
    afflict(play, who, Affliction(id=play.new_id(), name=rule.name, rounds=rounds, rule=rule))


def change(who: Hero | Foe, affliction: Affliction) -> None:
    who.afflictions = tuple(affliction if a.id == affliction.id else a for a in who.afflictions)


def end(play: Play, who: Hero | Foe, affliction: Affliction) -> None:
    who.afflictions = tuple(other for other in who.afflictions if other.id != affliction.id)
    play.tell_of(who, "affliction_ended", affliction=affliction)


@command.anyone
def add_condition(play: Play, who: Anyone, name: Title, rounds: str = "") -> None:
    """`rounds` is a number, dice such as `1d4`, or nothing for the house rule's length, if any."""
    play.require_control(who)
    rule = play.table.house.condition(name)
    lasting = _rounds(play, who, length(rounds) or (rule.rounds if rule else ""))
    _add_by_hand(play, who, Affliction(id=play.new_id(), name=name, rounds=lasting, rule=rule))


@command.gm
def add_ongoing_damage(
    play: Play, who: Anyone, sides: Annotated[int, Interval(ge=4)], damage_type: DamageType
) -> None:
    if sides not in usage.SIZES:
        raise Refusal("not_a_usage_die", field="sides")
    _add_by_hand(play, who, Affliction(id=play.new_id(), usage=sides, damage_type=damage_type))


@command.anyone
def end_affliction(play: Play, who: Anyone, affliction: Id) -> None:
    play.require_control(who)
    found = next((each for each in who.afflictions if each.id == affliction), None)
    if found is None:
        raise Refusal("gone")
    end(play, who, found)

"""Damage to creatures."""

from dataclasses import replace

from palantir.rules.dice import Thrown
from palantir.rules.names import Name
from palantir.rules.notation import Pool
from palantir.rules.palantir.foe import Foe
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.play import Play
from palantir.rules.palantir.terms import DamageType


def roll(play: Play, who: Name, dice: Pool, edge: int = 0) -> tuple[int, list[Thrown]]:
    """With a vulnerability (1) or a resistance (−1): twice, keeping the higher or the lower."""
    first = play.throw(dice, "damage", who)
    if not edge:
        return first.total, [first]
    second = play.throw(dice, "damage", who)
    if (second.total - first.total) * edge > 0:
        return second.total, [replace(first, dropped=True), second]
    return first.total, [first, replace(second, dropped=True)]


def set_endurance(play: Play, foe: Foe, endurance: int) -> None:
    had = foe.action_points if endurance * 2 < foe.max_endurance and not foe.bloodied else None
    foe.endurance = endurance
    if had is not None:
        foe.bloodied = True
        if foe.action_points > had and not foe.dead:
            play.tell_of(foe, "frenzied")


def hurt(
    play: Play,
    foe: Foe,
    damage: int,
    damage_type: DamageType,
    *,
    by: Hero | None = None,
    wounding: bool = False,
) -> None:
    was_dead, before = foe.dead, foe.endurance
    if wounding:
        foe.wounds = min(foe.creature.level, foe.wounds + 1)
        play.tell_of(foe, "creature_wounded")
    set_endurance(play, foe, max(0, foe.endurance - damage))
    if damage and damage_type not in foe.hurt_by:
        foe.hurt_by += (damage_type,)
    felled = foe.dead and not was_dead
    if felled:
        foe.afflictions = ()
        play.tell_of(foe, "slain")
    if by and play.table.fight:
        play.table.fight.count(by, dealt=before - foe.endurance, felled=felled)


def tell_if_fate_changed(play: Play, foe: Foe, was_dead: bool) -> None:
    if foe.dead != was_dead:
        foe.afflictions = ()
        play.tell_of(foe, "slain" if foe.dead else "returned")

"""Damage and healing that no defence stands against: a spell's, or the GM's say."""

from typing import Annotated

from annotated_types import Interval

from palantir.rules import limits
from palantir.rules.commands import Many
from palantir.rules.palantir import damage, wounds
from palantir.rules.palantir.foe import Foe
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.play import Anyone, Play, command
from palantir.rules.palantir.terms import DamageType
from palantir.rules.party import Status
from palantir.rules.refusal import Refusal


def harm(
    play: Play,
    target: Hero | Foe,
    amount: int,
    damage_type: DamageType,
    *,
    armour: bool,
    by: Hero | None = None,
) -> None:
    if isinstance(target, Foe):
        play.tell_of(target, "lost", amount=amount)
        damage.hurt(play, target, amount, damage_type, by=by)
    else:
        felt = wounds.felt(play, target, amount, damage_type)
        wounds.lose(play, target, max(0, felt - target.armour) if armour else felt)


def heal(play: Play, target: Hero | Foe, amount: int) -> None:
    if isinstance(target, Foe):
        was_dead = target.dead
        play.whisper("regained", who=target.name, amount=target.regain(amount))
        damage.tell_if_fate_changed(play, target, was_dead)
    else:
        play.tell_of(target, "regained", amount=target.regain(amount))


@command.gm
def affect(
    play: Play,
    amount: Annotated[int, Interval(ge=1, le=limits.NUMBER)],
    targets: Many[Anyone] = (),
    healing: bool = False,
    damage_type: DamageType = DamageType.PHYSICAL,
    armour: bool = False,
) -> None:
    """The same damage or healing for several targets."""
    if not targets:
        raise Refusal("nobody_chosen", field="targets")
    for target in {each.id: each for each in targets}.values():
        if isinstance(target, Hero) and target.status is Status.DEAD:
            raise Refusal("not_a_target")
        if healing:
            heal(play, target, amount)
        else:
            harm(play, target, amount, damage_type, armour=armour)

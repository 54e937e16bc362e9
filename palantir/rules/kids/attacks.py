"""An attacker picks the difficulty, and a hit deals that much, plus the weapon's bonus."""

from dataclasses import replace

from palantir.rules.figures import Side
from palantir.rules.kids import health, turns
from palantir.rules.kids.arms import Arm
from palantir.rules.kids.checks import Check
from palantir.rules.kids.play import Anyone, Mine, Play, check_of, command
from palantir.rules.kids.table import Fighter, Table
from palantir.rules.kids.terms import Difficulty
from palantir.rules.mustering import side_of
from palantir.rules.names import Id, Word
from palantir.rules.refusal import Refusal


def check_for(who: Fighter, arm: Arm, target: Fighter | None) -> Check:
    return replace(check_of(who, arm.skill), armour=target.armour if target else None)


def targets(table: Table, who: Fighter) -> list[Fighter]:
    return [each for each in table.fighters if each.able and side_of(each) is not side_of(who)]


def best_first(who: Fighter) -> list[Arm]:
    """Bare hands are worth offering only to someone who has no other way to fight up close."""
    armed = {arm.skill for arm in who.arms if arm.name}
    arms = [arm for arm in who.arms if arm.name or arm.skill not in armed]
    return sorted(arms, key=lambda arm: -who.value(arm.skill) - arm.bonus)


def arm_of(who: Fighter, key: str) -> Arm:
    for arm in who.arms:
        if arm.key == key:
            return arm
    raise Refusal("not_that_way")


@command.anyone
def attack(
    play: Play,
    who: Mine,
    arm: Word,
    difficulty: Difficulty,
    target: Anyone | None = None,
    turn: Word = "",
) -> None:
    """With no target, it is a blow at something that only the story knows of."""
    used = arm_of(who, arm)
    if target and not target.able:
        raise Refusal("not_a_target")
    if target and target not in targets(play.table, who):
        play.forbid("not_an_adversary", who=target.name)
    turns.act(play, who, turn)
    roll = play.roll(who, check_for(who, used, target).at(difficulty))
    if target:
        target.ruled_out = None
        kind = "attacked" if used.name else "attacked_unarmed"
        hostile = side_of(who) is Side.ENEMIES
        play.tell_of(who, kind, target=target.name, name=used.name, roll=roll, hostile=hostile)
    else:
        play.tell_of(who, "swung" if used.name else "swung_unarmed", name=used.name, roll=roll)
    if roll.succeeded:
        play.tell("dealt", amount=difficulty + used.bonus)
        if target:
            health.lose(play, target, difficulty + used.bonus, by=who)


@command.gm
def rule_out(play: Play, who: Anyone, piece: Id | None = None) -> None:
    """One piece of armour does not count against the next blow. With none, all count again."""
    if piece is not None and piece not in (each.id for each in who.pieces):
        raise Refusal("gone")
    who.ruled_out = piece
    play.tell_of(who, "armour_ruled_out" if piece else "armour_counts")

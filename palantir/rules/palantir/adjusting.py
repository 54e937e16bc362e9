"""Changing a number or a condition by hand. The rules advise, and the GM decides."""

from dataclasses import replace
from typing import Annotated, Literal

from annotated_types import Interval

from palantir.rules import limits
from palantir.rules.commands import Many
from palantir.rules.notation import Change
from palantir.rules.palantir import damage, wounds
from palantir.rules.palantir.foe import Foe
from palantir.rules.palantir.hero import HIGHEST_SCORE, TOP_LEVEL, Consciousness, Hero
from palantir.rules.palantir.play import AnyFoe, Anyone, MyHero, Play, command
from palantir.rules.palantir.terms import Attribute, Condition, DamageType
from palantir.rules.palantir.turns import at_turn
from palantir.rules.party import Status
from palantir.rules.refusal import Refusal

COUNTS = {"bravery": limits.NUMBER, "xp": limits.NUMBER, "coins": limits.COINS}


@command.anyone
def adjust(
    play: Play,
    hero: MyHero,
    value: Literal["endurance", "bravery", "xp", "coins", "level", "countdown"] | Attribute,
    change: str = "",
) -> None:
    typed = Change.read(change)
    if value == "endurance":
        _adjust_endurance(play, hero, typed)
        return
    if value in COUNTS:
        was = getattr(hero, value)
        now = typed.applied(was, most=COUNTS[value])
        setattr(hero, value, now)
    else:
        play.require_gm()
        if value == "level":
            was = hero.level
            now = hero.level = typed.applied(was, least=1, most=TOP_LEVEL)
        elif value == "countdown":
            if hero.consciousness is not Consciousness.DYING:
                raise Refusal("not_dying", who=hero.name)
            was = hero.countdown
            now = hero.countdown = typed.applied(was, least=1, most=99)
        else:
            was = hero.scores[Attribute(value)]
            now = typed.applied(was, most=HIGHEST_SCORE)
            wounds.set_score(hero, Attribute(value), now)
    _require_change(was, now)
    play.tell_of(hero, "adjusted", value=value, was=was, now=now)


def _require_change(was: int, now: int) -> None:
    if was == now:
        raise Refusal("unchanged", field="change", now=now)


def _adjust_endurance(play: Play, hero: Hero, typed: Change) -> None:
    was, now = hero.endurance, typed.applied(hero.endurance, most=hero.max_endurance)
    if typed.relative and typed.amount < 0 and hero.consciousness is Consciousness.STABLE:
        wounds.lose(play, hero, -typed.amount)
        return
    _require_change(was, now)
    if now < was:
        wounds.lose(play, hero, was - now)
    else:
        play.tell_of(hero, "regained", amount=wounds.regain(hero, now - was))


@command.gm
def adjust_creature(
    play: Play,
    foe: AnyFoe,
    value: Literal["endurance", "max_endurance", "wounds", "damage", "attacks", "level"],
    change: str = "",
) -> None:
    typed, creature, was_dead = Change.read(change), foe.creature, foe.dead
    was = getattr(foe if value in ("endurance", "wounds") else creature, value)
    match value:
        case "endurance":
            now = typed.applied(was, most=foe.max_endurance)
            damage.set_endurance(play, foe, now)
        case "max_endurance":
            now = typed.applied(was, least=1, most=limits.NUMBER - 4)
            foe.creature = replace(creature, endurance=now, armour=0)
            foe.endurance = foe.endurance and min(now, foe.endurance + max(0, now - was))
        case "wounds":
            now = foe.wounds = typed.applied(was, most=creature.level)
        case "damage":
            now = typed.applied(was, most=limits.NUMBER)
            foe.creature = replace(creature, damage=now)
        case "attacks":
            now = typed.applied(was, least=1, most=20)
            foe.creature = replace(creature, attacks=now)
        case "level":
            now = typed.applied(was, least=1, most=20)
            foe.creature, foe.wounds = replace(creature, level=now), min(foe.wounds, now)
    _require_change(was, now)
    play.whisper("adjusted", who=foe.name, value=value, was=was, now=now)
    _tell_if_fate_changed(play, foe, was_dead)


def _tell_if_fate_changed(play: Play, foe: Foe, was_dead: bool) -> None:
    if foe.dead != was_dead:
        foe.afflictions = ()
        play.tell_of(foe, "slain" if foe.dead else "returned")


@command.gm
def adjust_turn(
    play: Play, turn: str, value: Literal["action_points", "round"], change: str = ""
) -> None:
    fight, acting, typed = at_turn(play, turn), play.table.acting, Change.read(change)
    if value == "round":
        was = fight.tracker.round
        now = fight.tracker.round = typed.applied(was, least=1, most=limits.NUMBER)
        _require_change(was, now)
        play.tell("new_round", round=now)
    elif acting is None:
        raise Refusal("turn_over")
    else:
        was = play.table.action_points_left
        now = typed.applied(was, most=limits.ACTION_POINTS)
        _require_change(was, now)
        fight.spent = acting.action_points - now
        tell = play.whisper if isinstance(acting, Foe) else play.tell
        tell("adjusted", who=acting.name, value=value, was=was, now=now)


@command.gm
def adjust_party(play: Play, value: Literal["day", "coins"], change: str = "") -> None:
    table, typed = play.table, Change.read(change)
    if value == "day":
        was = table.day
        now = table.day = typed.applied(was, least=1, most=limits.COINS)
    else:
        was = table.stash.coins
        now = table.stash.coins = typed.applied(was, most=limits.COINS)
    _require_change(was, now)
    if value == "day":
        play.tell("new_day", day=now)
    else:
        play.tell("adjusted", who=None, value=value, was=was, now=now)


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
        if isinstance(target, Hero) and healing:
            play.tell_of(target, "regained", amount=wounds.regain(target, amount))
        elif isinstance(target, Hero):
            felt = wounds.felt(play, target, amount, damage_type)
            wounds.lose(play, target, max(0, felt - target.armour * armour))
        elif healing:
            gained, was_dead = min(amount, target.max_endurance - target.endurance), target.dead
            target.endurance += gained
            play.whisper("regained", who=target.name, amount=gained)
            _tell_if_fate_changed(play, target, was_dead)
        else:
            play.tell_of(target, "lost", amount=amount)
            damage.hurt(play, target, amount, damage_type)


@command.anyone
def set_condition(play: Play, hero: MyHero, condition: Condition, on: bool) -> None:
    """Players note what befalls their hero. Lifting it takes a rule, or the GM."""
    if not on:
        play.require_gm()
    if hero.status is Status.DEAD:
        raise Refusal("cannot_act", who=hero.name)
    match condition:
        case Condition.WOUNDED:
            hero.wounded = on
        case Condition.POISONED:
            hero.poisoned, hero.venom = on, hero.venom and on
        case Condition.HUNGRY:
            hero.hunger = max(hero.hunger, 1) if on else 0
        case Condition.EXHAUSTED:
            if not on and not hero.exhaustion:
                raise Refusal("exhausted_by_load", who=hero.name)
            hero.exhaustion = "imposed" if on else ""
        case Condition.PESSIMISTIC:
            hero.bravery = 0 if on else max(hero.bravery, 1)
        case Condition.UNCONSCIOUS if on:
            if hero.unconscious:
                raise Refusal("already_answered")
            wounds.fall(play, hero)
            return
        case Condition.UNCONSCIOUS:
            wounds.stop_dying(hero, Consciousness.AWAKE)
            hero.endurance = max(hero.endurance, 1)
    play.tell_of(hero, "condition_on" if on else "condition_off", condition=condition)


@command.gm
def decide_fate(play: Play, hero: MyHero, choice: Literal["stable", "last_hope"]) -> None:
    """For when no companion is at hand: a passer-by stops the bleeding, or a blow falls."""
    if not hero.present or not hero.unconscious:
        raise Refusal("not_dying", who=hero.name)
    if choice == "last_hope":
        wounds.last_hope(play, hero)
    else:
        wounds.stop_dying(hero, Consciousness.STABLE)
        play.tell_of(hero, "is_stable")

"""Changing a number, or a hero's origins, by hand. The rules advise, and the GM decides."""

from dataclasses import replace
from typing import Literal

from palantir.rules import limits
from palantir.rules.notation import Change
from palantir.rules.palantir import damage, wounds
from palantir.rules.palantir.book import Background, People
from palantir.rules.palantir.foe import Foe
from palantir.rules.palantir.hero import HIGHEST_SCORE, TOP_LEVEL, Consciousness, Hero
from palantir.rules.palantir.play import AnyFoe, MyHero, Play, command
from palantir.rules.palantir.terms import Attribute
from palantir.rules.palantir.turns import at_turn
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
            hero.set_score(Attribute(value), now)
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
        play.tell_of(hero, "regained", amount=hero.regain(now - was))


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
    damage.tell_if_fate_changed(play, foe, was_dead)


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


def set_origins(
    play: Play, hero: Hero, people: People | None, past: tuple[Background, ...]
) -> None:
    play.require_control(hero)
    hero.people, hero.backgrounds = people, past
    play.tell_of(hero, "origins_changed")

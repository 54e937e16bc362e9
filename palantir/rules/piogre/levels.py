"""Module J: the GM grants a level, and its player makes one choice and accounts for it."""

from dataclasses import dataclass, replace
from typing import Annotated

from palantir.rules.commands import SPREAD, Many
from palantir.rules.mustering import present
from palantir.rules.names import Line, Word
from palantir.rules.piogre import granting, skills, traits
from palantir.rules.piogre.book import Training
from palantir.rules.piogre.characters import TOP_LEVEL, Choice, Gain, Hero
from palantir.rules.piogre.editions import Module
from palantir.rules.piogre.play import AnyHero, MyHero, Play, command
from palantir.rules.piogre.terms import BEST_SKILL, HIGHEST, Characteristic, Intention
from palantir.rules.piogre.traits import Kind
from palantir.rules.refusal import Refusal

EXCEPTIONAL = (Choice.CHARACTERISTIC, Choice.INTENTION)
NEEDS = {
    Choice.SHIFT: Module.CHARACTERISTICS,
    Choice.TRAIT: Module.TRAITS,
    Choice.CHARACTERISTIC: Module.CHARACTERISTICS,
}


@dataclass(frozen=True, slots=True)
class Wanted:
    """A level as it is typed. Its choice says which of the other fields matter."""

    choice: Choice
    why: Line = ""
    improved: str = ""  # the ref of a training
    skill: str = ""
    domain: Word = ""
    kind: Kind | None = None
    name: Word = ""
    toward: Characteristic = Characteristic.BODY
    characteristic: Characteristic = Characteristic.BODY
    intention: Intention | None = None
    feat: Line = ""


def is_due(hero: Hero) -> bool:
    due = hero.levels_due > 0 and max(hero.level, len(hero.gains)) < TOP_LEVEL
    return due and hero.adventuring and Module.LEVELS in hero.rules


def improvable(hero: Hero) -> list[Training]:
    return [each for each in hero.skills if each.points < BEST_SKILL]


def choices(hero: Hero) -> list[Choice]:
    nothing_left = {
        Choice.IMPROVE: not improvable(hero),
        Choice.SHIFT: not (hero.body or hero.mind),
        Choice.INTENTION: set(hero.instincts) == set(Intention),
    }
    in_force = (each for each in Choice if NEEDS.get(each, Module.LEVELS) in hero.rules)
    return [each for each in in_force if not nothing_left.get(each)]


@command.gm
def grant_level(play: Play, heroes: Many[AnyHero] = ()) -> None:
    play.require(Module.LEVELS)
    for hero in present(heroes):
        hero.levels_due = min(HIGHEST, hero.levels_due + 1)
        play.tell_of(hero, "level_due")


@command.anyone
def take_level(play: Play, hero: MyHero, wanted: Annotated[Wanted, SPREAD]) -> None:
    if not is_due(hero):
        raise Refusal("no_level_due", who=hero.name)
    if wanted.choice not in choices(hero):
        raise Refusal("invalid", field="choice")
    gain = _gain(play, hero, wanted)
    if not wanted.why:
        raise Refusal("required", field="why")
    if gain.choice in EXCEPTIONAL and not play.actor.is_gm:
        hero.wish = gain
        play.tell_of(hero, "wished", gain=gain, text=gain.why)
    else:
        _apply(play, hero, gain)


@command.gm
def settle_wish(play: Play, hero: AnyHero, granted: bool = False) -> None:
    if hero.wish is None:
        raise Refusal("already_answered")
    if granted:
        _apply(play, hero, hero.wish)
    else:
        play.tell_of(hero, "wish_refused", gain=hero.wish)
        hero.wish = None


def _gain(play: Play, hero: Hero, wanted: Wanted) -> Gain:
    gain = Gain(choice=wanted.choice, why=wanted.why)
    match wanted.choice:
        case Choice.IMPROVE:
            held = skills.by_ref(play.table.options, hero, wanted.improved)
            if not 0 < held.points < BEST_SKILL:
                raise Refusal("too_large", field="improved", most=BEST_SKILL)
            return replace(gain, training=replace(held, points=held.points + 1))
        case Choice.LEARN:
            new = skills.chosen(play.skill(wanted.skill), wanted.domain)
            if any(each.is_like(new) for each in hero.skills):
                raise Refusal("already_has", field="skill", who=hero.name)
            return replace(gain, training=new)
        case Choice.TRAIT:
            if wanted.kind is None or wanted.kind not in traits.LEARNABLE:
                raise Refusal("is_intrinsic", field="kind")
            trait = granting.trait_of(wanted.kind, wanted.name, hero.rules)
            return replace(gain, trait=granting.raised(hero, trait))
        case Choice.SHIFT:
            if not getattr(hero, wanted.toward.other):
                raise Refusal("too_small", field="toward", least=0)
            return replace(gain, characteristic=wanted.toward)
        case Choice.CHARACTERISTIC:
            return replace(gain, characteristic=wanted.characteristic)
        case Choice.INTENTION:
            if wanted.intention is None or wanted.intention in hero.instincts:
                raise Refusal("invalid", field="intention")
            return replace(gain, intention=wanted.intention)
        case Choice.FEAT:
            if not wanted.feat:
                raise Refusal("required", field="feat")
            return replace(gain, feat=wanted.feat)


def _apply(play: Play, hero: Hero, gain: Gain) -> None:
    hero.level, hero.levels_due, hero.wish = hero.level + 1, hero.levels_due - 1, None
    hero.gains += (gain,)
    play.tell_of(hero, "levelled", level=hero.level, gain=gain, text=gain.why)
    if gain.training:
        skills.train(hero, gain.training)
    if gain.trait:
        granting.bestow(play, hero, gain.trait)
    if gain.intention and gain.intention not in hero.instincts:
        hero.instincts += (gain.intention,)
    if which := gain.characteristic:
        setattr(hero, which, min(HIGHEST, getattr(hero, which) + 1))
        if gain.choice is Choice.SHIFT:
            setattr(hero, which.other, getattr(hero, which.other) - 1)

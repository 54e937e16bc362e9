"""Traits, states, skills and instincts, as they come and go outside a level."""

from dataclasses import replace

from palantir.rules.commands import Many
from palantir.rules.names import Name, Word
from palantir.rules.notation import changed
from palantir.rules.piogre import heroism, skills, traits
from palantir.rules.piogre.book import MOST_TRAITS, THREATS
from palantir.rules.piogre.characters import Character
from palantir.rules.piogre.editions import Module, Rules
from palantir.rules.piogre.play import AnyHero, Anyone, ListedSkill, Mine, Play, command
from palantir.rules.piogre.terms import HIGHEST, Intention, Positive
from palantir.rules.piogre.traits import Kind, Trait
from palantir.rules.piogre.words import recognised
from palantir.rules.refusal import Refusal


def trait_of(kind: Kind, name: Name, rules: Rules) -> Trait:
    if not traits.counts(kind, rules):
        raise Refusal("invalid", field="kind")
    if kind not in traits.NAMED:
        return Trait(kind)
    if not name:
        raise Refusal("required", field="name")
    return Trait(kind, recognised(name, THREATS) if kind in traits.AGAINST_HARM else name)


def raised(who: Character, trait: Trait) -> Trait:
    """What gaining a trait makes of it: one with an [x] that is gained again goes up by 1."""
    held = next((each for each in who.traits if each.is_like(trait)), None)
    if held is None:
        if len(who.traits) >= MOST_TRAITS:
            raise Refusal("too_many", most=MOST_TRAITS)
        return trait
    if held.x >= held.top:
        raise Refusal("already_has", who=who.name)
    return replace(held, x=held.x + 1)


def bestow(play: Play, who: Character, trait: Trait) -> None:
    """In place of its like. What it adds to endurance or heroism is there to spend at once."""
    most, heroic = who.max_endurance, who.x(Kind.HEROIC)
    if not any(each.is_like(trait) for each in who.traits):
        who.traits += (trait,)
    who.traits = tuple(trait if each.is_like(trait) else each for each in who.traits)
    who.endurance += max(0, who.max_endurance - most)
    if (more := who.x(Kind.HEROIC) - heroic) > 0:
        heroism.earn(play, who, more)


@command.anyone
def add_trait(play: Play, who: Mine, kind: Kind, name: Word = "") -> None:
    """A player minds their own hero's states. The rest is the GM's to give."""
    trait = raised(who, trait_of(kind, name, who.rules))
    if trait.is_state:
        play.tell_of(who, "state_begun", trait=trait)
    else:
        play.require_gm()
        if kind not in traits.LEARNABLE and who.id in play.heroes:
            play.forbid("is_intrinsic")
        play.confide(who, "trait_gained", trait=trait)
    bestow(play, who, trait)


@command.anyone
def set_trait(play: Play, who: Mine, trait: str, change: str = "0") -> None:
    """Its [x]. At 0 it is gone."""
    held = next((each for each in who.traits if each.ref == trait), None)
    if held is None:
        raise Refusal("gone")
    if not held.is_state:
        play.require_gm()
    x = changed(held.x, change, 0, held.top)
    now = replace(held, x=x) if x else held
    if held.is_state:
        play.tell_of(who, "state_begun" if x else "state_ended", trait=now)
    else:
        play.confide(who, "trait_gained" if x else "trait_lost", trait=now)
    if x:
        bestow(play, who, now)
    else:
        who.traits = tuple(each for each in who.traits if each is not held)


@command.gm
def grant_skill(
    play: Play, who: Anyone, skill: ListedSkill, domain: Word = "", points: Positive = 1
) -> None:
    training = skills.chosen(skill, domain, points)
    skills.train(who, training)
    play.confide(who, "skill_set", training=training, now=points)


@command.gm
def set_skill(play: Play, who: Anyone, skill: str, change: str = "0") -> None:
    held = skills.by_ref(play.table.options, who, skill)
    points = changed(held.points, change, 0, HIGHEST)
    skills.train(who, replace(held, points=points))
    play.confide(who, "skill_set", training=held, now=points)


@command.gm
def set_instincts(play: Play, who: Anyone, instincts: Many[Intention] = ()) -> None:
    who.instincts = tuple(each for each in Intention if each in instincts)
    play.confide(who, "instincts_set", terms=who.instincts)


@command.gm
def set_species(play: Play, hero: AnyHero, species: Word = "") -> None:
    """Its name alone: its traits are given one by one."""
    play.require(Module.SPECIES)
    hero.species = species
    play.tell_of(hero, "species_set", name=species or "—")

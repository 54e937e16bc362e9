"""Casting a spell."""

from dataclasses import replace

from palantir.rules.kids import attacks, health, turns
from palantir.rules.kids.checks import Check
from palantir.rules.kids.hero import Hero, KnownSpell
from palantir.rules.kids.play import AnyHero, Anyone, MyHero, Play, check_of, command
from palantir.rules.kids.spells import LEAPS_FROM_LEVEL, Effect, Spell
from palantir.rules.kids.table import Fighter, Table
from palantir.rules.kids.terms import Difficulty, Skill
from palantir.rules.names import Id, Word
from palantir.rules.refusal import Refusal


def check_for(hero: Hero, spell: Spell) -> Check:
    """Distance goes on the dice, so it makes a spell harder and no stronger."""
    return replace(check_of(hero, Skill.MAGIC), distance=hero.distance_to(spell.school))


def known(hero: Hero, id_: str) -> KnownSpell:
    for spell in hero.spells:
        if spell.id == id_:
            return spell
    raise Refusal("gone")


def _mark(hero: Hero, spell: KnownSpell, *, spent: bool) -> None:
    hero.spells = tuple(replace(s, spent=spent) if s is spell else s for s in hero.spells)


def targets(table: Table, hero: Hero, spell: Spell) -> list[Fighter]:
    if spell.effect is Effect.HEALS:
        return [*health.hurt(table)]
    if spell.effect is Effect.HURTS and table.fighting(hero):
        return attacks.targets(table, hero)
    return []


def _backfire(play: Play, hero: Hero, level: int) -> None:
    if level:
        hero.barred = max(hero.barred, level)
        play.tell("barred", minutes=level)
    health.lose(play, hero, 1)


def _hurt(play: Play, hero: Hero, target: Fighter, level: int) -> None:
    """Armour stops blows and shots, not spells. A leap goes to the next adversary in line."""
    line = attacks.targets(play.table, hero)
    place = line.index(target)
    for struck in (line[place:] + line[:place])[: 2 if level >= LEAPS_FROM_LEVEL else 1]:
        play.tell_of(struck, "lost", amount=level)
        health.lose(play, struck, level, by=hero)


@command.anyone
def cast(
    play: Play,
    hero: MyHero,
    spell: Id,
    difficulty: Difficulty,
    target: Anyone | None = None,
    turn: Word = "",
) -> None:
    """With no target, what the spell does is the GM's to say."""
    chosen = known(hero, spell)
    if target and target not in targets(play.table, hero, chosen):
        raise Refusal("not_a_target")
    if chosen.spent:
        play.forbid("spell_spent", name=chosen.name)
    if hero.barred:
        play.forbid("magic_barred", who=hero.name)
    turns.act(play, hero, turn)
    roll = play.roll(hero, check_for(hero, chosen).at(difficulty))
    if not roll.succeeded:
        play.tell_of(hero, "miscast", name=chosen.name, roll=roll)
        _backfire(play, hero, difficulty)
        return
    _mark(hero, chosen, spent=True)
    play.tell_of(hero, "cast", name=chosen.name, level=difficulty, roll=roll)
    if target and chosen.effect is Effect.HEALS:
        play.tell_of(target, "regained", amount=health.regain(target, difficulty))
    elif target:
        _hurt(play, hero, target, difficulty)


@command.gm
def lift_bar(play: Play, hero: AnyHero) -> None:
    """The minutes are the story's, so no clock counts them."""
    if not hero.barred:
        raise Refusal("already_answered")
    hero.barred = 0
    play.tell_of(hero, "bar_lifted")


@command.gm
def renew_spell(play: Play, hero: AnyHero, spell: Id) -> None:
    chosen = known(hero, spell)
    _mark(hero, chosen, spent=False)
    play.tell_of(hero, "spell_renewed", name=chosen.name)

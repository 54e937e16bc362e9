"""Casting a spell."""

from dataclasses import replace

from palantir.rules.kids import health, turns
from palantir.rules.kids.checks import Check
from palantir.rules.kids.hero import Hero, KnownSpell
from palantir.rules.kids.play import AnyHero, MyHero, Play, check_of, command
from palantir.rules.kids.spells import Spell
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


@command.anyone
def cast(play: Play, hero: MyHero, spell: Id, difficulty: Difficulty, turn: Word = "") -> None:
    chosen = known(hero, spell)
    if chosen.spent:
        play.forbid("spell_spent", name=chosen.name)
    if hero.barred:
        play.forbid("magic_barred", who=hero.name)
    turns.act(play, hero, turn)
    roll = play.roll(hero, check_for(hero, chosen).at(difficulty))
    if roll.succeeded:
        _mark(hero, chosen, spent=True)
        play.tell_of(hero, "cast", name=chosen.name, level=difficulty, roll=roll)
        return
    play.tell_of(hero, "miscast", name=chosen.name, roll=roll)
    if difficulty:
        hero.barred = max(hero.barred, difficulty)
        play.tell("barred", minutes=difficulty)
    health.lose(play, hero, 1)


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

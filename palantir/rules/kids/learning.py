"""Joining a school, and learning or forgetting a spell."""

from palantir.rules.commands import Many
from palantir.rules.kids import magic
from palantir.rules.kids.checks import Roll
from palantir.rules.kids.hero import MOST_SPELLS, Hero, KnownSpell
from palantir.rules.kids.play import AnyHero, BookSpell, Play, command
from palantir.rules.kids.schools import School
from palantir.rules.kids.spells import Spell
from palantir.rules.kids.table import Purpose, Request, Table
from palantir.rules.kids.terms import Difficulty, Skill
from palantir.rules.mustering import present
from palantir.rules.names import Id
from palantir.rules.refusal import Refusal


def pupils(table: Table, spell: Spell) -> list[Hero]:
    return [hero for hero in table.party if hero.school and not hero.knows(spell)]


def _learners(play: Play, heroes: tuple[Hero, ...], spell: Spell) -> list[Hero]:
    learners = [hero for hero in present(heroes) if not hero.knows(spell)]
    if not learners:
        raise Refusal("spell_known", field="spell", name=spell.name)
    for hero in learners:
        if hero.school is None:
            play.forbid("no_school", who=hero.name)
    return learners


def _receive(play: Play, hero: Hero, spell: Spell) -> None:
    if len(hero.spells) >= MOST_SPELLS:
        raise Refusal("too_many", most=MOST_SPELLS)
    hero.spells += (KnownSpell.of(spell, play.new_id()),)
    play.tell_of(hero, "learned", name=spell.name)


@command.gm
def teach(
    play: Play, spell: BookSpell, difficulty: Difficulty = 0, heroes: Many[AnyHero] = ()
) -> None:
    """The difficulty is the teaching's, not the spell's."""
    learners = _learners(play, heroes, spell)
    for hero in learners:
        if not hero.able:
            raise Refusal("cannot_act", who=hero.name)
        play.ask(
            Request(
                id=play.new_id(),
                hero=hero.id,
                purpose=Purpose.LEARNING,
                ability=Skill.MAGIC,
                difficulty=difficulty,
                spell=spell.key,
            )
        )
    play.tell("lesson", names=[hero.name for hero in learners], name=spell.name)


def study(play: Play, hero: Hero, spell: Spell, roll: Roll) -> None:
    play.tell_of(hero, "studied", name=spell.name, roll=roll)
    if roll.succeeded:
        _receive(play, hero, spell)


@command.gm
def give_spell(play: Play, spell: BookSpell, heroes: Many[AnyHero] = ()) -> None:
    for hero in _learners(play, heroes, spell):
        _receive(play, hero, spell)


@command.gm
def forget_spell(play: Play, hero: AnyHero, spell: Id) -> None:
    chosen = magic.known(hero, spell)
    hero.spells = tuple(each for each in hero.spells if each is not chosen)
    play.tell_of(hero, "spell_forgotten", name=chosen.name)


@command.gm
def set_school(play: Play, hero: AnyHero, school: School | None = None) -> None:
    hero.school = school
    play.tell_of(hero, "school_set" if school else "school_left", school=school)

"""The spell book, learning a spell and casting it."""

from dataclasses import replace

from palantir.rules.commands import Many
from palantir.rules.kids import health, turns
from palantir.rules.kids.book import Spell
from palantir.rules.kids.checks import Check, Roll
from palantir.rules.kids.hero import MOST_SPELLS, Hero, KnownSpell
from palantir.rules.kids.play import AnyHero, BookSpell, MyHero, Play, check_of, command
from palantir.rules.kids.schools import School
from palantir.rules.kids.table import Purpose, Request
from palantir.rules.kids.terms import Difficulty, Skill
from palantir.rules.mustering import present
from palantir.rules.names import Id, Line, Title, Word
from palantir.rules.refusal import Refusal


def check_for(hero: Hero, spell: Spell) -> Check:
    """Distance goes on the dice, so it makes a spell harder and no stronger."""
    return replace(check_of(hero, Skill.MAGIC), distance=hero.distance_to(spell.school))


def copied(spell: Spell, id_: str) -> KnownSpell:
    return KnownSpell(id=id_, key=spell.key, name=spell.name, school=spell.school, text=spell.text)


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
    hero.spells += (copied(spell, play.new_id()),)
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
def renew_spell(play: Play, hero: AnyHero, spell: Id) -> None:
    chosen = known(hero, spell)
    _mark(hero, chosen, spent=False)
    play.tell_of(hero, "spell_renewed", name=chosen.name)


@command.gm
def forget_spell(play: Play, hero: AnyHero, spell: Id) -> None:
    chosen = known(hero, spell)
    hero.spells = tuple(each for each in hero.spells if each is not chosen)
    play.tell_of(hero, "spell_forgotten", name=chosen.name)


@command.gm
def set_school(play: Play, hero: AnyHero, school: School | None = None) -> None:
    hero.school = school
    play.tell_of(hero, "school_set" if school else "school_left", school=school)


@command.gm
def write_spell(
    play: Play, name: Title, school: School, text: Line = "", spell: Id | None = None
) -> None:
    """A new spell, or one of the GM's own rewritten, on the sheets that hold it too."""
    own = play.table.own_spells
    if spell is not None and spell not in own:
        raise Refusal("gone")
    written = Spell(key=spell or play.new_id(), name=name, school=school, text=text)
    own[written.key] = written
    if len(own) > MOST_SPELLS:
        raise Refusal("too_many", most=MOST_SPELLS)
    for hero in play.heroes.values():
        hero.spells = tuple(
            replace(copied(written, old.id), spent=old.spent) if old.key == written.key else old
            for old in hero.spells
        )
    play.whisper("spell_written", name=name)


@command.gm
def erase_spell(play: Play, spell: Id) -> None:
    """Heroes who have learned it keep it."""
    if spell not in play.table.own_spells:
        raise Refusal("gone")
    play.whisper("spell_erased", name=play.table.own_spells.pop(spell).name)

"""Medicine and sunrise. The book has no healing, so these rules are Compagnon's."""

from dataclasses import replace

from palantir.rules.kids import health, turns
from palantir.rules.kids.checks import Check
from palantir.rules.kids.hero import Hero
from palantir.rules.kids.play import AnyHero, MyHero, Play, check_of, command
from palantir.rules.kids.table import Table
from palantir.rules.kids.terms import Difficulty, Skill
from palantir.rules.names import Word
from palantir.rules.notation import Pool
from palantir.rules.refusal import Refusal


def patients(table: Table) -> list[Hero]:
    return [hero for hero in health.hurt(table) if not hero.tended]


def care(healer: Hero, difficulty: int = 0) -> Check:
    return check_of(healer, Skill.MEDICINE, difficulty)


@command.anyone
def tend(
    play: Play, hero: MyHero, patient: AnyHero, difficulty: Difficulty = 0, turn: Word = ""
) -> None:
    """Medicine helps each hero once a day. A test that fails does not count."""
    if patient not in health.hurt(play.table):
        raise Refusal("needs_no_care", who=patient.name)
    if patient.tended:
        play.forbid("tended_today", who=patient.name)
    turns.act(play, hero, turn)
    roll = play.roll(hero, care(hero, difficulty))
    play.tell_of(hero, "tended", target=patient.name, roll=roll)
    if roll.succeeded:
        thrown = play.throw(Pool(1, 6), "healing", hero.name)
        patient.tended, amount = True, health.regain(patient, thrown.total)
        play.tell_of(patient, "regained", amount=amount, thrown=[thrown])


@command.gm
def sunrise(play: Play, day: int) -> None:
    """`day` is the one that ends, so that a double tap does not skip another."""
    table = play.table
    if day != table.day:
        raise Refusal("already_answered")
    if table.fight:
        play.forbid("fight_under_way")
    table.day += 1
    for hero in table.heroes.values():
        if hero.adventuring:
            health.regain(hero, hero.max_hit_points)
            hero.spells = tuple(replace(spell, spent=False) for spell in hero.spells)
            hero.tended, hero.barred = False, 0
    play.tell("sun_rose", day=table.day)

"""Losing hit points, dying, and getting better."""

from dataclasses import replace

from palantir.rules.kids import experience, turns
from palantir.rules.kids.checks import Check, Roll
from palantir.rules.kids.foe import Foe
from palantir.rules.kids.hero import Hero
from palantir.rules.kids.play import AnyHero, MyHero, Play, check_of, command
from palantir.rules.kids.table import Fighter, Purpose, Request, Table
from palantir.rules.kids.terms import HARDEST, Characteristic, Difficulty, Skill
from palantir.rules.names import Word
from palantir.rules.notation import Pool
from palantir.rules.refusal import Refusal


def lose(play: Play, who: Fighter, amount: int, by: Fighter | None = None) -> None:
    was, who.hit_points = who.hit_points, max(0, who.hit_points - amount)
    if who.hit_points or not was:
        return
    if isinstance(who, Foe):
        play.tell_of(who, "defeated")
        experience.share_out(play, who, by)
    else:
        play.tell_of(who, "fell")


def regain(who: Fighter, amount: int) -> int:
    """Any hit point ends dying."""
    amount = min(amount, who.max_hit_points - who.hit_points)
    who.hit_points += amount
    if isinstance(who, Hero) and who.hit_points:
        who.struggles, who.doomed = 0, False
    return amount


def hurt(table: Table) -> list[Hero]:
    """The worst off first."""
    wounded = [hero for hero in table.party if hero.hit_points < hero.max_hit_points]
    return sorted(wounded, key=lambda hero: hero.hit_points)


@command.gm
def ask_struggle(play: Play, hero: AnyHero) -> None:
    if not (hero.dying and hero.present):
        raise Refusal("not_dying", who=hero.name)
    play.ask(
        Request(
            id=play.new_id(),
            hero=hero.id,
            purpose=Purpose.STRUGGLE,
            ability=Characteristic.STRENGTH,
            difficulty=hero.struggles,
        )
    )
    play.tell_of(hero, "struggle_asked")


def struggle(play: Play, hero: Hero, roll: Roll) -> None:
    """A failure kills nobody by itself: the GM has the last word."""
    hero.struggles, hero.doomed = min(HARDEST, hero.struggles + 1), not roll.succeeded
    play.tell_of(hero, "held_on" if roll.succeeded else "doomed", roll=roll)


@command.gm
def spare(play: Play, hero: AnyHero) -> None:
    if not hero.doomed:
        raise Refusal("already_answered")
    hero.doomed = False
    play.tell_of(hero, "spared")


def patients(table: Table) -> list[Hero]:
    return [hero for hero in hurt(table) if not hero.tended]


def care(healer: Hero, difficulty: int = 0) -> Check:
    return check_of(healer, Skill.MEDICINE, difficulty)


@command.anyone
def tend(
    play: Play, hero: MyHero, patient: AnyHero, difficulty: Difficulty = 0, turn: Word = ""
) -> None:
    """Medicine helps each hero once a day. A test that fails does not count."""
    if patient not in hurt(play.table):
        raise Refusal("needs_no_care", who=patient.name)
    if patient.tended:
        play.forbid("tended_today", who=patient.name)
    turns.act(play, hero, turn)
    roll = play.roll(hero, care(hero, difficulty))
    play.tell_of(hero, "tended", target=patient.name, roll=roll)
    if roll.succeeded:
        thrown = play.throw(Pool(1, 6), "healing", hero.name)
        patient.tended = True
        play.tell_of(patient, "regained", amount=regain(patient, thrown.total), thrown=[thrown])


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
            regain(hero, hero.max_hit_points)
            hero.spells = tuple(replace(spell, spent=False) for spell in hero.spells)
            hero.tended, hero.barred = False, 0
    play.tell("sun_rose", day=table.day)

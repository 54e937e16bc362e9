"""At 0 hit points a hero holds on, by tests of strength that get harder each time."""

from palantir.rules.kids.checks import Roll
from palantir.rules.kids.hero import Hero
from palantir.rules.kids.play import AnyHero, Play, command
from palantir.rules.kids.table import Purpose, Request
from palantir.rules.kids.terms import HARDEST, Characteristic
from palantir.rules.refusal import Refusal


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

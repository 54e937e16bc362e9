"""Heroes who come from elsewhere, or leave for another table or for good."""

from dataclasses import replace

from palantir.rules import party
from palantir.rules.piogre.characters import Hero
from palantir.rules.piogre.play import Play
from palantir.rules.piogre.table import Table
from palantir.rules.refusal import Refusal


def enter(play: Play, hero: Hero) -> None:
    items = tuple(replace(item, id=play.new_id()) for item in hero.items)
    wounds = tuple(replace(wound, id=play.new_id()) for wound in hero.wounds)
    party.admit(play, replace(hero, items=items, wounds=wounds, wish=None))


def arrive(play: Play, hero_id: str) -> None:
    party.admit(play, play.hero(hero_id))


def require_free_to_leave(table: Table, hero: Hero) -> None:
    if table.fighting(hero):
        raise Refusal("leaving_a_fight", who=hero.name)


depart = party.dismiss

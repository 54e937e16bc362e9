"""Heroes who come from elsewhere, or leave for another table or for good."""

from dataclasses import replace

from palantir.rules import party
from palantir.rules.kids.hero import Hero
from palantir.rules.kids.play import Play
from palantir.rules.kids.table import Table
from palantir.rules.refusal import Refusal


def enter(play: Play, hero: Hero) -> None:
    """A new, copied or imported hero joins, and shares no id with the one whom they come from."""
    items = tuple(replace(item, id=play.new_id()) for item in hero.items)
    spells = tuple(replace(spell, id=play.new_id()) for spell in hero.spells)
    party.admit(play, replace(hero.copy(), items=items, spells=spells, ruled_out=None))


def arrive(play: Play, hero_id: str) -> None:
    party.admit(play, play.hero(hero_id))


def require_free_to_leave(table: Table, hero: Hero) -> None:
    if table.fighting(hero):
        raise Refusal("leaving_a_fight", who=hero.name)


depart = party.dismiss

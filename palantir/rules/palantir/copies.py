"""Heroes carry copies of the house rules that they use, so that a sheet is whole anywhere.

Where the table has a rule of the same name, the copies follow it.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from palantir.rules.names import Id
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.homebrew import Essence, Gauge, key_of
from palantir.rules.palantir.house import BY_THE_BOOK, Chapter, House, Rule
from palantir.rules.palantir.table import Stash, Table

# The table's rule for each key that a copy may have.
Originals = Mapping[Id, Any]


def refresh(table: Table) -> None:
    extensions = table.options.extensions
    for hero in table.heroes.values():
        hero.extensions = extensions
    if table.house != BY_THE_BOOK:
        for chapter in Chapter:
            _follow(table, chapter, table.house.rules(chapter))


def rewrite(table: Table, chapter: Chapter, was: Rule, now: Rule) -> None:
    """After an edit, which may have changed the name.

    Players can reword their people and their past, so those follow only if they are untouched.
    """
    _follow(table, chapter, {key_of(was.name): now})
    origin: Any = now
    for hero in table.heroes.values():
        hero.people = origin if hero.people == was else hero.people
        hero.backgrounds = tuple(origin if past == was else past for past in hero.backgrounds)


def _follow(table: Table, chapter: Chapter, originals: Originals) -> None:
    if not originals:
        return
    for hero in table.heroes.values():
        match chapter:
            case Chapter.ESSENCES:
                _follow_essences(table.house, hero, originals)
            case Chapter.CONDITIONS:
                _follow_conditions(hero, originals)
            case Chapter.TALENTS:
                known = [originals.get(key_of(each.name), each) for each in hero.own_talents]
                hero.own_talents = tuple({key_of(each.name): each for each in known}.values())
    if chapter is Chapter.SPELLS:
        holders: list[Hero | Stash] = [table.stash, *table.heroes.values()]
        for holder in holders:
            holder.items = tuple(
                replace(item, spell=originals.get(key_of(item.spell.name), item.spell))
                if item.spell
                else item
                for item in holder.items
            )


def _follow_essences(house: House, hero: Hero, originals: Originals) -> None:
    """The table's essences come first, then any that the hero brought from another."""
    held = {gauge.key: gauge for gauge in hero.essences}
    gauges = [
        Gauge(essence, _left(held.pop(key, None), essence), house.condition(essence.condition))
        for key, essence in originals.items()
    ]
    ours = {gauge.key for gauge in gauges}
    hero.essences = (*gauges, *(gauge for key, gauge in held.items() if key not in ours))


def _left(gauge: Gauge | None, essence: Essence) -> int:
    if not gauge or gauge.left == gauge.essence.full or gauge.essence.is_die != essence.is_die:
        return essence.full
    return min(gauge.left, essence.full)


def _follow_conditions(hero: Hero, originals: Originals) -> None:
    hero.afflictions = tuple(
        replace(each, name=rule.name, rule=rule)
        if each.name and (rule := originals.get(key_of(each.name)))
        else each
        for each in hero.afflictions
    )

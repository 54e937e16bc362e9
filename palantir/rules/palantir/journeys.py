"""Heroes who come from elsewhere, or leave for another table or for good."""

from collections.abc import Iterable
from dataclasses import replace

from palantir.rules.palantir import equipment
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.play import Play
from palantir.rules.palantir.table import Phase, Stash, Table
from palantir.rules.party import admit, dismiss
from palantir.rules.refusal import Refusal


def relabelled(hero: Hero, ids: Iterable[str]) -> Hero:
    """The hero with other ids for their items, in order.

    A magic item's power has the item's id as its key, and a spent use has that key: both follow.
    """
    renamed = list(zip(hero.items, ids, strict=False))
    labels = {item.id: id_ for item, id_ in renamed}

    def label(id_: str | None) -> str | None:
        return id_ and labels.get(id_, id_)

    items = tuple(
        replace(
            item,
            id=id_,
            inside=label(item.inside),
            powers=tuple(
                replace(power, key=labels.get(power.key, power.key), shares=label(power.shares))
                for power in item.powers
            ),
        )
        for item, id_ in renamed
    )
    used = {labels.get(key, key): period for key, period in hero.used.items()}
    return replace(hero.copy(), items=items, used=used)


def enter(play: Play, hero: Hero) -> None:
    """A new, copied or imported hero joins, and shares no id with any other."""
    newcomer = relabelled(hero, [play.new_id() for _ in hero.items])
    newcomer.afflictions = tuple(replace(each, id=play.new_id()) for each in hero.afflictions)
    admit(play, newcomer)


def require_free_to_leave(table: Table, hero: Hero) -> None:
    """A fight that is only set aside will resume, and still counts on its heroes."""
    fight = table.fight
    if fight and fight.phase is not Phase.OVER and hero.id in fight.heroes:
        raise Refusal("leaving_a_fight", who=hero.name)


def pack_up(play: Play, hero_id: str) -> None:
    """The last hero of a table that closes takes its stash along."""
    hero, stash = play.hero(hero_id), play.table.stash
    equipment.receive(hero, *stash.items)
    equipment.pay(hero, stash.coins)
    play.table.stash = Stash()


def depart(play: Play, hero: Hero) -> None:
    """The end of the step withdraws whatever was waiting for them."""
    dismiss(play, hero)
    if play.table.fight:
        play.table.fight.tallies.pop(hero.id, None)


def arrive(play: Play, hero_id: str) -> None:
    """For a hero who is already among the table's, with the items that they came with."""
    admit(play, play.hero(hero_id))

"""This hero, these dice, that result.

    game = Game(hero("Ana", "sword", strength=2))
    (wolf,) = game.start("wolf", first="ana")
    game.ana("attack", "fate 7, bravery 3 4; damage 5", target=wolf, weapon="ana_sword")
    assert game[wolf].endurance == 5

A hero's id and seat are their name in lower case, and their items are `ana_sword`, `ana_sword_2`.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from palantir.rules.dice import Dice
from palantir.rules.palantir import service
from palantir.rules.palantir.book import CATALOGUE, CREATURES, PEOPLES, Creature
from palantir.rules.palantir.creation.draft import Draft, hero_from
from palantir.rules.palantir.creation.rolling import Roller
from palantir.rules.palantir.effects import Power
from palantir.rules.palantir.fights import Group
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.items import Item
from palantir.rules.palantir.play import command
from palantir.rules.palantir.table import Options, Table
from palantir.rules.palantir.terms import Attribute
from palantir.rules.palantir.trade import acquire, owned
from palantir.rules.step import Command
from tests.rules.cast import GM, Rehearsal, Script, refused

__all__ = ["GM", "Game", "Script", "beast", "group", "hero", "refused"]


def hero(name="Ana", *items, people=None, **fields):
    """Attributes not given are 0. Items are catalogue keys or `Item`s, worn if they can be."""
    id_ = name.lower()
    scores = {attribute: fields.pop(attribute.value, 0) for attribute in Attribute}
    made = Hero(id=id_, name=name, player=id_, scores=scores, endurance=0)
    made = replace(made, **{"endurance": made.max_endurance} | fields).copy()
    made.people = PEOPLES[people] if people else None
    seen = Counter()
    for item in items:
        if not isinstance(item, Item):
            seen[item] += 1
            suffix = f"_{seen[item]}" if seen[item] > 1 else ""
            acquire(made, owned(CATALOGUE[item], f"{id_}_{item}{suffix}"))
        else:
            made.items += (item,)
    return made


def beast(*effects, once_per=None, **fields):
    """A creature of the GM's own, whose one ability is `trick`."""
    trick = Power("trick", "Trick", effects=effects, once_per=once_per)
    usual = {"name": "Beast", "level": 4, "endurance": 20, "damage": 4, "abilities": (trick,)}
    return Creature(**usual | fields)


def group(creature, count=1, **fields):
    return Group(CREATURES[creature] if isinstance(creature, str) else creature, count, **fields)


class Game(Rehearsal):
    """A table that commands are played on: `game.gm(...)`, or `game.ana(...)` as Ana's player.

    `hero` defaults to the player's own and `turn` to the current one. `prompt` may be a class,
    for the oldest of that kind.
    """

    def __init__(self, *heroes, **options):
        table = Table(heroes={each.id: each for each in heroes}, options=Options(**options))
        super().__init__(table, service.step)

    def command(self, actor, name, /, **args):
        takes = {parameter.name for parameter in command.registered[name].parameters}
        if "hero" in takes and not actor.is_gm:
            args.setdefault("hero", actor.seat)
        if "turn" in takes and self.table.live_fight:
            args.setdefault("turn", self.table.fight.tracker.turn)
        if isinstance(args.get("prompt"), type):
            args["prompt"] = self.waiting(args["prompt"], self[actor.seat])[0].id
        return Command(name, args)

    def start(self, *creatures, first=None, dice="", **args):
        """Start a fight with every hero, and give the creatures' ids.

        `first` is the hero who opens, or the index of the creature that does.
        """
        groups = [each if isinstance(each, Group) else group(each) for each in creatures]
        self.gm("start_fight", groups=groups, **{"heroes": list(self.table.heroes)} | args)
        foes = list(self.table.fight.foes)
        if first is not None:
            opener = foes[first] if isinstance(first, int) else first
            self.gm("hand_over", dice, to=opener, override=opener in foes)
        return foes

    def waiting(self, kind, hero=None):
        return self.table.waiting_on(kind, hero)

    def item(self, id_):
        holders = (self.table.stash, *self.table.heroes.values())
        return next((item for each in holders for item in each.items if item.id == id_), None)


def random_hero(dice: Dice, *, id: str, purse: int, taken_names: Collection[str] = ()) -> Hero:
    """A whole legal hero of level 1, ready to play."""
    return hero_from(Roller(dice, purse, taken_names).the_rest(Draft()), id=id, purse=purse)

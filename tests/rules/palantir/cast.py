"""This hero, these dice, that result.

    game = Game(hero("Ana", "sword", strength=2))
    (wolf,) = game.start("wolf", first="ana")
    game.ana("attack", "fate 7, bravery 3 4; damage 5", target=wolf, weapon="ana_sword")
    assert game[wolf].endurance == 5

A hero's id and seat are their name in lower case, and their items are `ana_sword`, `ana_sword_2`.
"""

from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import count, groupby

import pytest

from palantir.rules.palantir import service
from palantir.rules.palantir.book import CATALOGUE, CREATURES, PEOPLES, Creature
from palantir.rules.palantir.effects import Power
from palantir.rules.palantir.fights import Group
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.items import Item
from palantir.rules.palantir.play import command
from palantir.rules.palantir.table import Options, Table
from palantir.rules.palantir.terms import Attribute
from palantir.rules.palantir.trade import acquire, owned
from palantir.rules.refusal import Refusal
from palantir.rules.step import Actor, Audience, Command

GM = Actor("gm", is_gm=True)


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


class Script:
    """Dice as written: "fate 11 9, bravery 4 3, malus 6; damage 5".

    A semicolon ends a handful, and each die is named by its role. Bravery dice not listed show 1.
    """

    def __init__(self, text=""):
        self.handfuls = [handful.strip() for handful in text.split(";") if handful.strip()]

    def roll(self, dice, who):
        wanted = ", ".join(f"{d.role} {len(list(same))}d{d.sides}" for d, same in groupby(dice))
        assert self.handfuls, f"no dice left for {wanted}"
        handful = self.handfuls.pop(0)
        listed = {role: faces for role, *faces in map(str.split, handful.split(","))}
        rolled = []
        for die in dice:
            faces = listed.get(die.role)
            assert faces or die.role == "bravery", f"“{handful}” is short of {wanted}"
            rolled.append(int(faces.pop(0)) if faces else 1)
            assert 1 <= rolled[-1] <= die.sides, f"“{handful}” does not fit {wanted}"
        assert not any(listed.values()), f"“{handful}” is more than {wanted}"
        return rolled


class Game:
    """A table that commands are played on: `game.gm(...)`, or `game.ana(...)` as Ana's player.

    `hero` defaults to the player's own and `turn` to the current one. `prompt` may be a class,
    for the oldest of that kind.
    """

    def __init__(self, *heroes, **options):
        self.table = Table(heroes={each.id: each for each in heroes}, options=Options(**options))
        self.events = []  # of the latest command
        self._ids = count(1)

    def new_id(self):
        return f"id{next(self._ids)}"

    def __getitem__(self, id_):
        """A hero or a creature, as they are now."""
        return self.table.find(id_)

    def __getattr__(self, seat):
        if seat == "gm":
            return partial(self.play, GM)
        if seat in vars(self).get("table", Table()).heroes:
            return partial(self.play, Actor(seat, is_gm=False))
        raise AttributeError(seat)

    def play(self, actor, order, dice="", /, **args):
        """`order` is a command's name, or a function of the step."""
        script = Script(dice)
        order = self.command(actor, order, **args) if isinstance(order, str) else order
        outcome = service.step(self.table, actor, order, script, self.new_id)
        assert not script.handfuls, f"dice left over: {script.handfuls}"
        self.table, self.events = outcome.state, outcome.events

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

    @property
    def kinds(self):
        return [event.kind for event in self.events]

    @property
    def public(self):
        return [event for event in self.events if event.audience is Audience.ALL]

    def told(self, kind):
        """The data of the latest command's one event of this kind."""
        (event,) = (event for event in self.events if event.kind == kind)
        return event.data

    @property
    def roll(self):
        """The latest command's last attribute roll."""
        return [event.data["roll"] for event in self.events if "roll" in event.data][-1]


@contextmanager
def refused(reason, **attributes):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.reason == reason
    assert {name: getattr(caught.value, name) for name in attributes} == attributes

"""Playing any game's rules with no database, and with dice that are written down."""

from contextlib import contextmanager
from functools import partial
from itertools import count, groupby

import pytest

from palantir.rules.refusal import Refusal
from palantir.rules.step import Actor, Audience, Command

GM = Actor("gm", is_gm=True)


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


class Rehearsal:
    """A table that commands are played on: `game.gm(...)`, or `game.ana(...)` as Ana's player."""

    def __init__(self, table, step):
        self.table, self.step = table, step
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
        if "table" in vars(self) and seat in self.table.heroes:
            return partial(self.play, Actor(seat, is_gm=False))
        raise AttributeError(seat)

    def play(self, actor, order, dice="", /, **args):
        """`order` is a command's name, or a function of the step."""
        script = Script(dice)
        order = self.command(actor, order, **args) if isinstance(order, str) else order
        outcome = self.step(self.table, actor, order, script, self.new_id)
        assert not script.handfuls, f"dice left over: {script.handfuls}"
        self.table, self.events = outcome.state, outcome.events

    def command(self, actor, name, /, **args):
        """A game fills in the arguments that its tests leave out."""
        return Command(name, args)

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
        """The latest command's last roll."""
        return [event.data["roll"] for event in self.events if "roll" in event.data][-1]


@contextmanager
def refused(reason, **attributes):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.reason == reason
    assert {name: getattr(caught.value, name) for name in attributes} == attributes

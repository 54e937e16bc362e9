"""The GM's rolls on tables, alone or a few together. They change nothing, and tell what came."""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import islice

from palantir.rules import limits
from palantir.rules.commands import Commands
from palantir.rules.dice import Dice, Die, Thrown
from palantir.rules.names import Id, Text
from palantir.rules.notation import pool
from palantir.rules.refusal import Refusal
from palantir.rules.step import Actor, Audience, Command, Outcome, Step
from palantir.rules.tables.reading.rolls import DICE
from palantir.rules.tables.table import Entry, RandomTable

# A campaign's table of this id, or the built-in one of this key, or what stands in for it.
Shelf = Callable[[str], RandomTable | None]

PERSON = ("look", "mannerism", "quirk")
ENCOUNTER = ("distance", "surprise", "activity", "reaction")
# What a row of creatures may begin with: `2d4 wolves`, `3 bandits`.
HOW_MANY = re.compile(rf"(?:(?P<dice>{DICE})|(?P<number>[0-9]{{1,3}}))\s")

COMMANDS = Commands()


class Rolling(Step):
    def __init__(self, shelf: Shelf, actor: Actor, dice: Dice, new_id: Callable[[], str]) -> None:
        super().__init__(actor, dice, new_id)
        self.shelf = shelf

    def table(self, key: str) -> RandomTable:
        if not (table := self.shelf(key)):
            raise Refusal("gone")
        return table

    def draw(self, *keys: str) -> list[tuple[Thrown, Entry]]:
        """In one handful, so that real dice are asked for once."""
        tables = [self.table(key) for key in keys]
        handful = [Die(each.die.sides, "table") for each in tables for _ in range(each.die.count)]
        faces = iter(self.dice.roll(handful, tables[0].title))
        return [table.showing(islice(faces, table.die.count)) for table in tables]


def step(
    shelf: Shelf, actor: Actor, order: object, dice: Dice, new_id: Callable[[], str]
) -> Outcome[Shelf]:
    rolling = Rolling(shelf, actor, dice, new_id)
    if isinstance(order, Command):
        COMMANDS.run(rolling, order)
    return Outcome(shelf, rolling.events)


@COMMANDS.gm
def roll_table(rolling: Rolling, table: Id, secret: bool = False) -> None:
    found = rolling.table(table)
    thrown, entry = found.roll(rolling.dice)
    rolling.audience = Audience.GM if secret else Audience.ALL
    rolling.tell(
        "table_rolled",
        table=table,
        thrown=[thrown],
        total=thrown.total,
        name=found.title,
        drawn=entry.name,
        drawn_details=entry.description,
        drawn_items=entry.items,
    )


@COMMANDS.gm
def improvise_person(rolling: Rolling) -> None:
    drawn = rolling.draw("npc_names", *(f"npc_{part}s" for part in PERSON))
    called, *traits = (entry for _, entry in drawn)
    rolling.whisper(
        "person_improvised",
        drawn=_cut(called.name, limits.NAME_LENGTH),
        **{part: _cut(entry.in_full) for part, entry in zip(PERSON, traits, strict=True)},
    )


def _cut(text: Text, most: int = limits.LINE_LENGTH) -> Text:
    """To what can be kept of a person. Only a GM's own rows run that long."""
    return " ".join(text[:most].splitlines()).strip() if isinstance(text, str) else text


@COMMANDS.gm
def consult_oracle(rolling: Rolling) -> None:
    (_, mood), (_, subject) = rolling.draw("oracle_moods", "oracle_subjects")
    rolling.whisper("oracle_consulted", drawn=mood.in_full, drawn_too=subject.in_full)


@COMMANDS.gm
def roll_encounter(rolling: Rolling, among: Id | None = None) -> None:
    """`among` is a table of creatures. Without one, the GM says who is met."""
    if among:
        thrown, entry = rolling.table(among).roll(rolling.dice)
        rolling.whisper("encounter_met", thrown=[thrown], text=entry.in_full, row=entry.name)
        _count(rolling, str(entry.name))
    drawn = rolling.draw(*(f"encounter_{part}" for part in ENCOUNTER))
    for part, (thrown, entry) in zip(ENCOUNTER, drawn, strict=True):
        rolling.whisper(f"encounter_{part}", thrown=[thrown], text=entry.in_full)


def _count(rolling: Rolling, row: str) -> None:
    if not (found := HOW_MANY.match(row)):
        return
    if found["number"]:
        return rolling.whisper("encounter_count", count=int(found["number"]))
    with suppress(Refusal):  # `0d6 wolves` is still a row to read out
        thrown = rolling.throw(pool(found["dice"]), "how_many", row)
        rolling.whisper("encounter_count", thrown=[thrown], count=thrown.total)

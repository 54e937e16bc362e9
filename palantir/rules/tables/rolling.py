"""The GM's rolls on tables, alone or a few together. They change nothing, and tell what came."""

from collections.abc import Callable

from palantir.rules.commands import Commands
from palantir.rules.dice import Dice, Thrown
from palantir.rules.names import Id, Text
from palantir.rules.refusal import Refusal
from palantir.rules.step import Actor, Audience, Command, Outcome, Step
from palantir.rules.tables.table import RandomTable

# A campaign's table of this id, or the built-in one of this key, or what stands in for it.
Shelf = Callable[[str], RandomTable | None]

COMMANDS = Commands()


class Rolling(Step):
    def __init__(self, shelf: Shelf, actor: Actor, dice: Dice, new_id: Callable[[], str]) -> None:
        super().__init__(actor, dice, new_id)
        self.shelf = shelf

    def table(self, key: str) -> RandomTable:
        if not (table := self.shelf(key)):
            raise Refusal("gone")
        return table

    def draw(self, key: str) -> tuple[Thrown, Text]:
        thrown, entry = self.table(key).roll(self.dice)
        return thrown, entry.in_full


def step(
    shelf: Shelf, actor: Actor, order: object, dice: Dice, new_id: Callable[[], str]
) -> Outcome[Shelf]:
    rolling = Rolling(shelf, actor, dice, new_id)
    if isinstance(order, Command):
        COMMANDS.run(rolling, order)
    return Outcome(shelf, rolling.events)


@COMMANDS.gm
def roll_table(rolling: Rolling, table: Id, in_secret: bool = False) -> None:
    found = rolling.table(table)
    thrown, entry = found.roll(rolling.dice)
    rolling.audience = Audience.GM if in_secret else Audience.ALL
    rolling.tell(
        "table_rolled",
        thrown=[thrown],
        name=found.title,
        drawn=entry.name,
        drawn_details=entry.description,
        drawn_items=entry.items,
    )


@COMMANDS.gm
def improvise_person(rolling: Rolling) -> None:
    _, called = rolling.table("npc_names").roll(rolling.dice)
    traits = {part: rolling.draw(f"npc_{part}s")[1] for part in ("look", "mannerism", "quirk")}
    rolling.whisper("person_improvised", drawn=called.name, **traits)


@COMMANDS.gm
def consult_oracle(rolling: Rolling) -> None:
    (_, mood), (_, subject) = rolling.draw("oracle_moods"), rolling.draw("oracle_subjects")
    rolling.whisper("oracle_consulted", drawn=mood, drawn_too=subject)


@COMMANDS.gm
def roll_encounter(rolling: Rolling) -> None:
    for part in ("distance", "surprise", "activity", "reaction"):
        thrown, text = rolling.draw(f"encounter_{part}")
        rolling.whisper(f"encounter_{part}", thrown=[thrown], text=text)

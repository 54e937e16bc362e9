"""The one door into these rules: a table and a command in, a new table and events out."""

from collections.abc import Callable

from pydantic import BaseModel

from palantir.rules.commands import checked
from palantir.rules.dice import Dice
from palantir.rules.kids import (  # noqa: F401 - they register their commands
    adjusting,
    asking,
    attacks,
    fights,
    healing,
    house,
    spell_book,
)
from palantir.rules.kids.play import Play, command
from palantir.rules.kids.table import Table
from palantir.rules.kids.terms import Modifier
from palantir.rules.step import Actor, Command, Outcome


class Amendment(BaseModel):
    """Any command that rolls can carry one. The write path takes it from the GM alone."""

    amended: Modifier | None = None


def step(
    table: Table,
    actor: Actor,
    order: Command | Callable[[Play], None],
    dice: Dice,
    new_id: Callable[[], str],
) -> Outcome[Table]:
    """Never changes `table`. Raises `Refusal`, or `DiceWanted` if the dice are real ones."""
    play = Play(table.copy(), actor, dice, new_id)
    if isinstance(order, Command):
        play.amended = checked(Amendment, order.args).amended
        command.run(play, order)
    else:
        order(play)
    _tidy(play)
    return Outcome(play.table, play.events)


def _tidy(play: Play) -> None:
    """Withdraw what no longer applies, so that nothing waits for someone who cannot answer."""
    table = play.table
    table.requests = {id_: r for id_, r in table.requests.items() if asking.applies(table, r)}
    if fight := table.fight:
        fight.heroes = tuple(id_ for id_ in fight.heroes if id_ in table.heroes)
        if fight.tracker.acting and fight.tracker.acting not in table.able:
            fight.tracker.begin(None, play.new_id())
            fight.acted = False

"""The one door into these rules: a table and a command in, a new table and events out."""

from collections.abc import Callable

from palantir.rules.commands import checked
from palantir.rules.dice import Dice
from palantir.rules.piogre import (  # noqa: F401 - they register their commands
    adjusting,
    asking,
    blows,
    equipment,
    fights,
    house,
    levels,
    order,
    rest,
    turns,
)
from palantir.rules.piogre.editions import Module
from palantir.rules.piogre.play import Amendment, Play, command
from palantir.rules.piogre.table import Table
from palantir.rules.step import Actor, Command, Outcome


def step(
    table: Table,
    actor: Actor,
    asked: Command | Callable[[Play], None],
    dice: Dice,
    new_id: Callable[[], str],
) -> Outcome[Table]:
    """Never changes `table`. Raises `Refusal`, or `DiceWanted` if the dice are real ones."""
    play = Play(table.copy(), actor, dice, new_id)
    if isinstance(asked, Command):
        play.amendment = checked(Amendment, asked.args)
        command.run(play, asked)
    else:
        asked(play)
    _tidy(play)
    return Outcome(play.table, play.events)


def _tidy(play: Play) -> None:
    """Withdraw what no longer applies, so that nothing waits for someone who cannot answer."""
    table = play.table
    table.seat_everyone()
    table.requests = {id_: r for id_, r in table.requests.items() if asking.applies(table, r)}
    for hero in table.heroes.values():
        if not levels.is_due(hero):
            hero.wish = None
    for who in table.everyone:
        who.endurance = min(who.endurance, who.max_endurance)
        if not (table.fighting(who) and who.able and Module.FOCUS in table.rules):
            who.focuses = ()
        if not table.fighting(who):
            who.shrugged_off = 0
    if fight := table.fight:
        fight.heroes = tuple(id_ for id_ in fight.heroes if id_ in table.heroes)
        fight.order = tuple(id_ for id_ in fight.order if id_ in fight.heroes or id_ in fight.foes)
        fight.scores = {id_: fight.scores[id_] for id_ in fight.order}
        if not blows.defenders(table):
            fight.hit = None
        order.place_the_helpless(play)
        turns.keep_going(play)

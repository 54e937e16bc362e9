"""Surprise: the heroes open a fight, unless every one of them fails a Mind roll."""

from palantir.rules.figures import Side
from palantir.rules.palantir import rolls
from palantir.rules.palantir.checks import Roll
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.play import Play
from palantir.rules.palantir.prompts import AskedRoll, HeldRoll, Watching
from palantir.rules.palantir.table import Phase
from palantir.rules.palantir.terms import Attribute


def call_for_surprise(play: Play, party: list[Hero]) -> None:
    play.fight.phase = Phase.SURPRISE
    play.tell("surprise_called")
    for hero in party:
        play.ask(AskedRoll(play.new_id(), hero.id, Attribute.MIND, Watching()))


@rolls.follow.register
def _look_out(_stakes: Watching, play: Play, _hero: Hero, roll: Roll) -> None:
    if roll.succeeded:
        foil_ambush(play)


def foil_ambush(play: Play) -> None:
    fight = play.table.live_fight
    if fight and fight.phase is Phase.SURPRISE:
        fight.phase = Phase.UNDER_WAY
        play.tell("heroes_open")


def spring_ambush(play: Play) -> None:
    """Enemies open once every hero has failed the surprise roll."""
    fight = play.table.live_fight
    if fight is None or fight.phase is not Phase.SURPRISE:
        return
    for prompt in play.table.prompts.values():
        if isinstance(prompt, AskedRoll | HeldRoll) and isinstance(prompt.stakes, Watching):
            return
    fight.phase, fight.opening = Phase.UNDER_WAY, Side.ENEMIES
    play.tell("enemies_open")

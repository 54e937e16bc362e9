"""The one door into Palantír's rules: a table and a command in, a new table and events out."""

from collections.abc import Callable

from palantir.rules.dice import Dice
from palantir.rules.palantir import (  # noqa: F401 - each registers its commands
    adjusting,
    affecting,
    afflictions,
    asking,
    attacks,
    bravery,
    conditions,
    copies,
    crafting,
    creatures,
    days,
    defence,
    dying,
    essences,
    fights,
    first_aid,
    levels,
    morale,
    perils,
    rolls,
    sorcery,
    surprise,
    talents,
    torment,
    trade,
    turns,
)
from palantir.rules.palantir.effects import Does
from palantir.rules.palantir.foe import Foe
from palantir.rules.palantir.play import Interrupted, Play, command
from palantir.rules.palantir.prompts import (
    AskedRoll,
    Defence,
    Gathering,
    HeldRoll,
    Hitting,
    ItemToLose,
    Manoeuvring,
    Offer,
    PointToGive,
    PointToLose,
    Prompt,
    Starving,
    Watching,
)
from palantir.rules.palantir.table import Table
from palantir.rules.party import Status
from palantir.rules.step import Actor, Command, Outcome


def step(
    table: Table,
    actor: Actor,
    order: Command | Callable[[Play], None],
    dice: Dice,
    new_id: Callable[[], str],
) -> Outcome[Table]:
    """Never changes `table`. Raises `Refusal`, or `DiceWanted` if the dice are real ones.

    `order` is a function for changes that the server composes itself, such as a new hero.
    """
    play = Play(table.copy(), actor, dice, new_id)
    try:
        command.run(play, order) if isinstance(order, Command) else order(play)
    except Interrupted:
        play.tell("interrupted")
    tidy(play)
    return Outcome(play.table, play.events)


def tidy(play: Play) -> None:
    """Withdraw what no longer applies, so that nothing waits for someone who cannot answer."""
    table, fight = play.table, play.table.fight
    copies.refresh(table)
    if fight:
        fight.heroes = tuple(id_ for id_ in fight.heroes if id_ in table.heroes)
    for prompt in list(table.prompts.values()):
        if not _applies(table, prompt):
            play.close(prompt)
    surprise.spring_ambush(play)
    if fight and (acting := fight.tracker.acting):
        who = table.find(acting)
        if not (who and who.able and (acting in fight.foes or acting in fight.heroes)):
            fight.tracker.begin(None, play.new_id())


def _applies(table: Table, prompt: Prompt) -> bool:
    if isinstance(prompt, Gathering):
        return True
    hero, fight = table.heroes.get(prompt.hero), table.live_fight
    if hero is None:
        return False
    owed = isinstance(prompt, PointToLose | ItemToLose) and hero.status is Status.AWAY
    if not (hero.present or owed):
        return False
    match prompt:
        case PointToGive():
            return bool(table.companions(hero))
        case PointToLose():
            return any(hero.scores.values())
        case ItemToLose():
            return bool(hero.items)
        case Defence(blow=blow):
            return hero.able and (fight is not None or blow.attacker in table.heroes)
        case Offer(target=target):
            armed = any(weapon.id == prompt.weapon for weapon in hero.weapons)
            if prompt.does is Does.COUNTERATTACK and not armed:
                return False
            return hero.able and _standing(table, target) and bool(rolls.offered(hero, prompt))
        case HeldRoll(stakes=Hitting(target=target) | Manoeuvring(target=target)):
            return hero.able and _standing(table, target)
        case AskedRoll(stakes=Watching()) | HeldRoll(stakes=Watching()):
            return hero.able and fight is not None and fight.opening is not None
        case AskedRoll(stakes=Starving()):
            return hero.able and hero.hunger > 0
        case AskedRoll():
            return asking.can_answer(hero, prompt)
        case HeldRoll():
            return hero.able


def _standing(table: Table, target: str | None) -> bool:
    found = table.find(target)
    if isinstance(found, Foe):
        return found.within_reach
    return target is None or (found is not None and found.able)

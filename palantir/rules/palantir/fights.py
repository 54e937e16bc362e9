"""Starting a fight, who is in it, and ending it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from annotated_types import MaxLen

from palantir.rules import mustering
from palantir.rules.commands import Many
from palantir.rules.figures import Side
from palantir.rules.initiative import Tracker
from palantir.rules.names import Name, Title
from palantir.rules.palantir import equipment, rolls, rounds
from palantir.rules.palantir.asking import chosen, put_results_away
from palantir.rules.palantir.book import Creature
from palantir.rules.palantir.foe import Foe
from palantir.rules.palantir.items import Item
from palantir.rules.palantir.play import AnyFoe, AnyHero, Play, command
from palantir.rules.palantir.prompts import Defence
from palantir.rules.palantir.surprise import call_for_surprise
from palantir.rules.palantir.table import Fight, Phase, Table
from palantir.rules.palantir.terms import Coins, Period
from palantir.rules.party import Status
from palantir.rules.refusal import Refusal


@dataclass(frozen=True)
class Group(mustering.Group[Creature]):
    creature: Creature  # said again for pydantic, which does not fill in a base's parameter
    leader: bool = False  # the first of them


@command.gm
def start_fight(
    play: Play,
    name: Name = "",
    heroes: Many[AnyHero] = (),
    groups: tuple[Group, ...] = (),
    surprise: bool = False,
    loot_coins: Coins = 0,
    loot: Annotated[tuple[Title, ...], MaxLen(100)] = (),
) -> None:
    table = play.table
    if table.fight and table.fight.phase is not Phase.OVER:
        raise Refusal("fight_under_way")
    party = chosen(heroes, awake=False)
    if not any(group.side is Side.ENEMIES for group in groups):
        raise Refusal("no_enemies", field="groups")
    rolls.all_play_on(play)
    put_results_away(play)
    if table.fight:  # over, but its loot was never split
        close_fight(play, table.fight.loot_coins)
    table.fight = Fight(
        id=play.new_id(),
        name=name,
        tracker=Tracker(turn=play.new_id()),
        heroes=tuple(hero.id for hero in party),
        loot_coins=loot_coins,
        loot=loot,
    )
    play.tell("fight_started")
    _muster(play, groups)
    for hero in table.heroes.values():
        rounds.renew(hero, Period.ROUND, Period.FIGHT)
    if surprise:
        call_for_surprise(play, party)


def _muster(play: Play, groups: Sequence[Group]) -> None:
    for group, first in zip(groups, mustering.muster(play, groups, Foe.of), strict=True):
        first.leader = group.leader


@command.gm
def reinforce(play: Play, groups: tuple[Group, ...] = (), heroes: Many[AnyHero] = ()) -> None:
    mustering.join_late(play, heroes, required=not groups)
    _muster(play, groups)


@command.gm
def mark_leader(play: Play, foe: AnyFoe, on: bool) -> None:
    foe.leader = on
    play.whisper("now_a_leader" if on else "no_longer_a_leader", who=foe.name)


def beaten(table: Table) -> Side | None:
    """The side with nobody left standing. Creatures still in hiding keep theirs in the fight."""
    if (fight := table.fight) is None:
        return None
    standing = {foe.side for foe in fight.foes.values() if not (foe.left or foe.dead)}
    if Side.HEROES not in standing and not any(table.heroes[id_].able for id_ in fight.heroes):
        return Side.HEROES
    return None if Side.ENEMIES in standing else Side.ENEMIES


@command.gm
def pause_fight(play: Play) -> None:
    fight = play.fight
    if fight.phase is Phase.SURPRISE or play.table.waiting_on(Defence):
        raise Refusal("answer_first")
    rolls.all_play_on(play)
    fight.phase = Phase.PAUSED
    play.tell("fight_paused")


def _in_phase(play: Play, phase: Phase) -> Fight:
    if play.table.fight is None or play.table.fight.phase is not phase:
        raise Refusal("already_answered")
    return play.table.fight


@command.gm
def resume_fight(play: Play) -> None:
    _in_phase(play, Phase.PAUSED).phase = Phase.UNDER_WAY
    play.tell("fight_resumed")


@command.gm
def end_fight(play: Play) -> None:
    fight = play.table.live_fight or _in_phase(play, Phase.PAUSED)
    rolls.all_play_on(play)
    fight.phase, fight.tracker.acting = Phase.OVER, None
    play.tell("fight_ended", rounds=fight.tracker.round)
    for hero in play.table.heroes.values():  # those who left early too
        rounds.renew(hero, Period.ROUND, Period.FIGHT)
        for item in hero.items:
            if item.id in fight.quivers and not item.empty:
                equipment.deplete(play, hero, item)


@command.gm
def close_fight(play: Play, coins: Coins = 0) -> None:
    """Coins are split evenly among the survivors. The odd ones and the items go to the stash."""
    fight, stash = _in_phase(play, Phase.OVER), play.table.stash
    survivors = [h for h in map(play.hero, fight.heroes) if h.status is not Status.DEAD]
    share = coins // len(survivors) if survivors else 0
    for hero in survivors:
        equipment.pay(hero, share)
    equipment.pay(stash, coins - share * len(survivors))
    if coins:
        play.tell("loot_split", amount=share, rest=coins - share * len(survivors))
    for name in fight.loot:
        equipment.receive(stash, Item(id=play.new_id(), name=name))
    if fight.loot:
        play.tell("loot_stashed", names=fight.loot)
    play.tell("fight_closed")
    play.table.fight = None

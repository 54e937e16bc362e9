"""Starting a fight, who is in it, and ending it."""

from typing import Annotated

from annotated_types import MaxLen

from palantir.rules.commands import Many
from palantir.rules.figures import Side
from palantir.rules.initiative import Tracker
from palantir.rules.kids import equipment, experience, health, notation
from palantir.rules.kids.adversaries import Adversary
from palantir.rules.kids.foe import Foe
from palantir.rules.kids.hero import Hero
from palantir.rules.kids.play import AnyFoe, AnyHero, Play, command
from palantir.rules.kids.table import Fight, Table
from palantir.rules.kids.terms import Coins
from palantir.rules.mustering import Group, join_late, muster, present, side_of
from palantir.rules.names import Name, Title, Word
from palantir.rules.refusal import Refusal

Groups = tuple[Group[Adversary], ...]


@command.gm
def start_fight(
    play: Play,
    name: Name = "",
    heroes: Many[AnyHero] = (),
    groups: Groups = (),
    loot_coins: Coins = 0,
    loot: Annotated[tuple[Title, ...], MaxLen(100)] = (),
) -> None:
    if play.table.fight:
        raise Refusal("fight_under_way")
    if not any(group.side is Side.ENEMIES for group in groups):
        raise Refusal("no_enemies", field="groups")
    play.table.fight = Fight(
        id=play.new_id(),
        name=name,
        tracker=Tracker(turn=play.new_id()),
        heroes=tuple(hero.id for hero in present(heroes)),
        loot_coins=loot_coins,
        loot=loot,
    )
    play.tell("fight_started")
    muster(play, groups, Foe.of)


@command.gm
def reinforce(play: Play, groups: Groups = (), heroes: Many[AnyHero] = ()) -> None:
    join_late(play, heroes, required=not groups)
    muster(play, groups, Foe.of)


def _require_standing(foe: Foe) -> None:
    if not foe.able:
        raise Refusal("not_a_target")


@command.gm
def flee(play: Play, foe: AnyFoe) -> None:
    _require_standing(foe)
    foe.fled = True
    play.tell_of(foe, "fled")
    experience.share_out(play, foe)


@command.gm
def defeat(play: Play, foe: AnyFoe, by: AnyHero) -> None:
    """A spell, a trap or a good idea can finish an adversary too."""
    _require_standing(foe)
    health.lose(play, foe, foe.hit_points, by=by)


@command.gm
def come_back(play: Play, foe: AnyFoe) -> None:
    if not foe.fled:
        raise Refusal("already_answered")
    foe.fled = False
    play.tell_of(foe, "returned")


def beaten(table: Table) -> Side | None:
    """The side with nobody standing in sight. To count the hidden would give them away."""
    standing = {side_of(fighter) for fighter in table.fighters if fighter.able}
    return next((side for side in Side if side not in standing), None)


def sharers(table: Table) -> list[Hero]:
    """Those among whom the loot is split."""
    return [each for each in table.fighters if isinstance(each, Hero) and each.present]


@command.gm
def end_fight(play: Play, coins: Coins = 0, keepers: Many[Word] = ()) -> None:
    """Coins are split evenly, the odd ones going to the first heroes.

    Each thing goes to the keeper at its place in the list, and is left behind if that is blank.
    """
    fight = play.fight
    play.tell("fight_ended", rounds=fight.tracker.round)
    heroes = sharers(play.table)
    if coins and heroes:
        share, odd = divmod(coins, len(heroes))
        for place, hero in enumerate(heroes):
            equipment.earn(hero, share + (place < odd))
        play.tell("coins_shared", amount=coins)
    for written, keeper in zip(fight.loot, keepers, strict=False):
        if keeper:
            equipment.find(play, play.hero(keeper), notation.thing(written))
    play.table.fight = None

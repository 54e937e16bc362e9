"""Starting a fight, who is in it, and ending it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from annotated_types import Interval, MaxLen

from palantir.rules import limits
from palantir.rules.commands import Many
from palantir.rules.initiative import Tracker
from palantir.rules.kids import equipment, health, levels
from palantir.rules.kids.book import Adversary, Item
from palantir.rules.kids.foe import Foe
from palantir.rules.kids.hero import Hero
from palantir.rules.kids.play import AnyFoe, AnyHero, Anyone, Play, command, present
from palantir.rules.kids.table import Fight, Table, side_of
from palantir.rules.kids.terms import Coins
from palantir.rules.labels import Side, label
from palantir.rules.names import Name, Title
from palantir.rules.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Group:
    creature: Adversary
    count: Annotated[int, Interval(ge=1, le=limits.COMBATANTS)] = 1
    side: Side = Side.ENEMIES
    hidden: bool = False


@command.gm
def start_fight(
    play: Play,
    name: Name = "",
    heroes: Many[AnyHero] = (),
    groups: tuple[Group, ...] = (),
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
    _muster(play, groups)


def _muster(play: Play, groups: Sequence[Group]) -> None:
    foes = play.fight.foes
    if len(play.table.fighters) + sum(group.count for group in groups) > limits.COMBATANTS:
        raise Refusal("too_many_combatants", field="groups", most=limits.COMBATANTS)
    for group in groups:
        kind = group.creature
        for _ in range(group.count):
            foe = Foe(
                id=play.new_id(),
                name=kind.name,
                creature=kind,
                hit_points=kind.hit_points,
                side=group.side,
                hidden=group.hidden,
            )
            foes[foe.id] = foe
            if not foe.hidden:
                label(foe, foes.values(), alone=group.count == 1)
        if group.hidden:
            play.whisper("lurking", name=kind.name, count=group.count)
        else:
            play.tell("arrived", name=kind.name, count=group.count)


@command.gm
def reinforce(play: Play, groups: tuple[Group, ...] = (), heroes: Many[AnyHero] = ()) -> None:
    fight = play.fight
    late = [hero for hero in play.table.party if hero in heroes and hero.id not in fight.heroes]
    if not (groups or late):
        raise Refusal("nobody_chosen", field="groups")
    for hero in late:
        fight.heroes += (hero.id,)
        play.tell_of(hero, "joined_fight")
    _muster(play, groups)


@command.gm
def reveal(play: Play, foe: AnyFoe) -> None:
    if not foe.hidden:
        raise Refusal("already_answered")
    foe.hidden = False
    label(foe, play.fight.foes.values(), alone=True)
    play.tell_of(foe, "revealed")


def _require_standing(foe: Foe) -> None:
    if not foe.able:
        raise Refusal("not_a_target")


@command.gm
def flee(play: Play, foe: AnyFoe) -> None:
    _require_standing(foe)
    foe.fled = True
    play.tell_of(foe, "fled")
    levels.share_out(play, foe)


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


@command.gm
def withdraw(play: Play, who: Anyone) -> None:
    """For no XP. A creature that has been seen stays listed, so its number is never reused."""
    fight = play.fight
    if not play.table.fighting(who):
        raise Refusal("gone")
    if isinstance(who, Hero):
        fight.heroes = tuple(id_ for id_ in fight.heroes if id_ != who.id)
    elif who.hidden:
        del fight.foes[who.id]
    else:
        who.fled = True
    play.tell_of(who, "left_fight")


@command.gm
def rename_creature(play: Play, foe: AnyFoe, name: Title) -> None:
    play.tell_of(foe, "renamed", name=name)
    foe.name = name


@command.gm
def change_side(play: Play, foe: AnyFoe, side: Side) -> None:
    foe.side = side
    play.tell_of(foe, "now_an_ally" if side is Side.HEROES else "now_an_enemy")


def beaten(table: Table) -> Side | None:
    """The side with nobody standing in sight. To count the hidden would give them away."""
    standing = {side_of(fighter) for fighter in table.fighters if fighter.able}
    return next((side for side in Side if side not in standing), None)


@command.gm
def end_fight(play: Play, coins: Coins = 0, keeper: AnyHero | None = None) -> None:
    """Coins are split evenly, the odd ones going to the first heroes. The keeper takes the rest."""
    fight = play.fight
    play.tell("fight_ended", rounds=fight.tracker.round)
    heroes = [hero for hero in map(play.hero, fight.heroes) if hero.present]
    if coins and heroes:
        share, odd = divmod(coins, len(heroes))
        for place, hero in enumerate(heroes):
            equipment.pay(hero, share + (place < odd))
        play.tell("coins_shared", amount=coins)
    if keeper:
        for name in fight.loot:
            equipment.receive(play, keeper, Item(name=name))
            play.tell_of(keeper, "found", name=name)
    play.table.fight = None

"""What creatures do on their turn. They never roll to hit a hero: the hero rolls to defend."""

from palantir.rules.commands import Many
from palantir.rules.names import Id, alike
from palantir.rules.notation import Pool, pool
from palantir.rules.palantir import (
    afflictions,
    circumstances,
    damage,
    defence,
    rounds,
    turns,
)
from palantir.rules.palantir.checks import Modifier
from palantir.rules.palantir.effects import Does, Effect, Power, When, having
from palantir.rules.palantir.foe import Foe
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.play import AnyFoe, Anyone, Play, command
from palantir.rules.palantir.prompts import Blow
from palantir.rules.palantir.table import Fight
from palantir.rules.palantir.terms import DamageType
from palantir.rules.refusal import Refusal
from palantir.rules.step import Audience

RIDERS = (Does.ONGOING, Does.INFLICT, Does.POISON)


def holds(fight: Fight, foe: Foe, effect: Effect, *, fitting: bool = False) -> bool:
    if effect.when is When.ALWAYS:
        return True
    if effect.when is When.FITTING:
        return fitting
    if effect.when is When.UNDER_HALF:
        return foe.bloodied
    side = (each for each in fight.foes.values() if each.side is foe.side)
    if effect.when is When.PACK:
        return any(
            each is not foe and each.able and alike(each.creature.name, foe.creature.name)
            for each in side
        )
    return not any(each.leader and not each.dead for each in side)


def tickable(foe: Foe) -> list[Power]:
    """Abilities that apply only when the GM says so, such as a goblin's with an ally adjacent."""
    return [a for a in foe.creature.abilities if any(e.when is When.FITTING for e in a.effects)]


def blow_of(fight: Fight, foe: Foe, *, fitting: bool = False) -> Blow:
    """A creature's advantage on its attacks is a disadvantage on the defence."""
    modifiers, riders = [], []
    for ability in foe.creature.abilities:
        for effect in ability.effects:
            if effect.does in circumstances.EDGES and holds(fight, foe, effect, fitting=fitting):
                modifiers.append(Modifier(-circumstances.EDGES[effect.does], "power", ability.name))
            elif effect.does in RIDERS and holds(fight, foe, effect, fitting=fitting):
                riders.append(effect)
    creature = foe.creature
    return Blow(
        foe.id, foe.name, creature.damage, creature.damage_type, tuple(modifiers), tuple(riders)
    )


def strike(play: Play, foe: Foe, target: Hero | Foe, *, fitting: bool = False) -> None:
    _aim(play, foe, target, blow_of(play.fight, foe, fitting=fitting))


def _aim(play: Play, foe: Foe, target: Hero | Foe, blow: Blow) -> None:
    """A hero defends. Another creature is hit on 3 in 6."""
    if isinstance(target, Hero):
        defence.threaten(play, target, blow)
        return
    thrown = play.throw(Pool(1, 6), "luck", foe.name)
    if thrown.total > 3:
        play.tell_of(foe, "creature_missed", target=target.name, thrown=[thrown])
        return
    play.tell_of(foe, "creature_hit", target=target.name, thrown=[thrown])
    damage.hurt(play, target, blow.damage, blow.damage_type)
    for rider in blow.riders if target.able else ():
        afflictions.inflict(play, target, rider)


def _require_target(foe: Foe, target: Hero | Foe) -> None:
    if not foe.able:
        raise Refusal("cannot_act", who=foe.name)
    if target is foe or not (target.present if isinstance(target, Hero) else target.able):
        raise Refusal("not_a_target")


@command.gm
def creature_attack(
    play: Play, foe: AnyFoe, target: Anyone, turn: Id, fitting: bool = False
) -> None:
    _require_target(foe, target)
    turns.spend(play, foe, turn)
    strike(play, foe, target, fitting=fitting)


@command.gm
def attack_together(play: Play, turn: Id, pairs: Many[str] = (), fitting: bool = False) -> None:
    """Each pair is `creature:target`. Every creature takes its turn and makes all its attacks."""
    fight = turns.at_turn(play, turn)
    ids = dict(pair.partition(":")[::2] for pair in pairs if pair)
    if not ids:
        raise Refusal("nobody_chosen")
    if not isinstance(play.table.acting, Foe):
        raise Refusal("not_a_creature_turn")
    attacks = [(play.foe(foe), play.anyone(target)) for foe, target in ids.items()]
    for foe, target in attacks:
        _require_target(foe, target)
    if list(ids) == [fight.tracker.acting] and not play.table.action_points_left:
        raise Refusal("no_action_points", who=attacks[0][0].name)
    # Whoever falls to one blow is spared the rest. Finishing a hero off must be meant.
    already_down = {target.id for _, target in attacks if not target.able}
    for foe, target in attacks:
        for _ in range(_take_whole_turn(play, foe) if foe.able else 0):
            if foe.able and (target.able or target.id in already_down):
                strike(play, foe, target, fitting=fitting)


def _take_whole_turn(play: Play, foe: Foe) -> int:
    """Use up the creature's turn, and say how many attacks that buys."""
    fight = play.fight
    if foe.id == fight.tracker.acting:
        left, fight.spent = play.table.action_points_left, foe.action_points
        return left
    if fight.tracker.has_acted(foe.id):
        play.forbid("has_acted", who=foe.name)
    fight.tracker.use_turn(foe.id)
    rounds.start_turn(play, foe)
    return foe.action_points


def breaths(foe: Foe) -> list[tuple[Power, Effect]]:
    return [
        (ability, effect)
        for ability, effect in having(foe.creature.abilities, Does.BREATH)
        if ability.counter not in foe.used
    ]


def _ability(foe: Foe, key: str) -> Power:
    found = next((ability for ability in foe.creature.abilities if ability.key == key), None)
    if found is None:
        raise Refusal("gone")
    return found


def _use(play: Play, foe: Foe, ability: Power) -> None:
    if ability.counter in foe.used:
        play.forbid("already_used", name=ability.name, period=ability.once_per)
    elif ability.once_per:
        foe.used += (ability.counter,)


@command.gm
def breathe(play: Play, foe: AnyFoe, ability: Id, turn: Id, targets: Many[Anyone] = ()) -> None:
    """Takes the creature's whole turn. The damage is rolled once, for all whom it catches."""
    power = _ability(foe, ability)
    effect = power.effect(Does.BREATH)
    if effect is None or not foe.able:
        raise Refusal("cannot_act", who=foe.name)
    if not targets:
        raise Refusal("nobody_chosen", field="targets")
    for target in targets:
        _require_target(foe, target)
    turns.spend(play, foe, turn, foe.action_points)
    _use(play, foe, power)
    thrown = play.throw(pool(effect.dice or "1d6"), "damage", foe.name)
    play.tell_of(foe, "breathed", name=power.name, amount=thrown.total, thrown=[thrown])
    damage_type = next(iter(effect.damage_types), DamageType.PHYSICAL)
    blow = Blow(foe.id, foe.name, thrown.total, damage_type, breath=power.name)
    for target in {each.id: each for each in targets}.values():
        _aim(play, foe, target, blow)


@command.gm
def use_ability(play: Play, foe: AnyFoe, ability: Id) -> None:
    """For an ability written as text: it only counts the use."""
    power = _ability(foe, ability)
    if foe.hidden:
        play.audience = Audience.GM  # an override would name the ability
    _use(play, foe, power)
    play.tell_of(foe, "power_used", name=power.name)

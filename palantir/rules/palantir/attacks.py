"""A hero's attacks and manoeuvres."""

from dataclasses import replace

from palantir.rules.names import Id
from palantir.rules.notation import Pool, pool
from palantir.rules.palantir import damage, defence, equipment, morale, rolls, turns
from palantir.rules.palantir.checks import Modifier, Result, Roll
from palantir.rules.palantir.circumstances import PLAINLY, Circumstances, How
from palantir.rules.palantir.effects import Does, Power
from palantir.rules.palantir.foe import Foe
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.items import Item, Kind
from palantir.rules.palantir.play import AnyFoe, Anyone, MyHero, Play, command
from palantir.rules.palantir.prompts import Blow, HeldRoll, Hitting, Manoeuvre, Manoeuvring, Offer
from palantir.rules.palantir.terms import Attribute, DamageType, Purpose
from palantir.rules.refusal import Refusal

FISTS, ANY_WEAPON = Pool(1, 4), Pool(1, 6)
MANOEUVRES: dict[Manoeuvre, Attribute] = {
    "push": Attribute.STRENGTH,
    "hold": Attribute.STRENGTH,
    "intimidate": Attribute.CHARISMA,
}


def attribute_for(weapon: Item | None) -> Attribute:
    return Attribute.DEXTERITY if weapon and weapon.ranged else Attribute.STRENGTH


def dice_of(weapon: Item | None) -> Pool:
    if weapon is None:
        return FISTS
    return pool(weapon.damage) if weapon.damage else ANY_WEAPON


def quiver_for(hero: Hero, weapon: Item) -> Item | None:
    """The emptiest one that still holds something, so that only one is ever open."""
    quivers = [
        item
        for item in hero.items
        if item.kind is Kind.AMMUNITION
        and item.ammunition == weapon.ammunition
        and not (item.empty or item.broken or item.inside)
    ]
    return min(quivers, key=lambda item: (item.usage or item.count or 0, item.id), default=None)


@command.anyone
def attack(
    play: Play,
    hero: MyHero,
    how: How = PLAINLY,
    target: Anyone | None = None,
    weapon: Id | None = None,
    turn: Id = "",
    power_attack: bool = False,
) -> None:
    """With no weapon, unarmed. With no target, the table applies the damage."""
    if isinstance(target, Foe):
        turns.at_turn(play, turn)  # there is no free blow from outside the fight, or in a pause
    turns.act(play, hero, turn)
    wielded = next((item for item in hero.weapons if item.id == weapon), None)
    if weapon and wielded is None:
        raise Refusal("not_in_hand")
    if power_attack and wielded is None:
        raise Refusal("power_attack_unarmed")
    if target is hero or (isinstance(target, Hero) and not target.present):
        raise Refusal("not_a_target")
    if isinstance(target, Foe) and not target.within_reach:
        raise Refusal("not_a_target")
    strike(play, hero, target, wielded, how, power_attack=power_attack)


def strike(
    play: Play,
    hero: Hero,
    target: Hero | Foe | None,
    weapon: Item | None,
    how: Circumstances = PLAINLY,
    modifiers: tuple[Modifier, ...] = (),
    *,
    power_attack: bool = False,
    paying: Power | None = None,
) -> None:
    quiver = None
    if weapon and weapon.ammunition and not (quiver := quiver_for(hero, weapon)):
        play.forbid("no_ammunition", who=hero.name)

    stakes = Hitting(target.id if target else None, weapon.id if weapon else None, power_attack)
    if isinstance(target, Hero):
        if paying:
            play.spend(hero, paying)
        blow = Blow(
            hero.id,
            hero.name,
            _roll_damage(play, hero, weapon, stakes),
            _type_of(weapon),
            tuple(replace(modifier, edge=-modifier.edge) for modifier in modifiers),
            power_attack=stakes.weapon if power_attack else None,
        )
        defence.threaten(play, target, blow)
    else:
        rolls.make(
            play,
            hero,
            attribute_for(weapon),
            stakes,
            Purpose.ATTACK,
            how,
            modifiers,
            event=("attacked" if target else "swung") + ("" if weapon else "_unarmed"),
            paying=[paying] if paying else [],
            hold_critical=not power_attack and _worth_breaking(weapon, target),
            target=target.name if target else "",
            name=weapon.name if weapon else "",
        )

    fight = play.table.live_fight
    if quiver and fight and quiver.usage and play.table.options.quiver_after_fight:
        fight.quivers = tuple(dict.fromkeys((*fight.quivers, quiver.id)))
    elif quiver:
        equipment.deplete(play, hero, quiver)


def _worth_breaking(weapon: Item | None, target: Foe | None) -> bool:
    """A power attack may be declared until damage is rolled, but only a critical is news.

    Any other hit was as well declared with the attack, since a miss breaks nothing.
    """
    if weapon is None:
        return False
    return target is None or not target.falls_to_critical(dice_of(weapon).maximum + 1)


@command.anyone
def declare_power_attack(play: Play, prompt: Id) -> None:
    held = play.answer(prompt, HeldRoll)
    hero, stakes = play.hero(held.hero), held.stakes
    if not (isinstance(stakes, Hitting) and held.roll.succeeded):
        raise Refusal("already_answered")
    if all(weapon.id != stakes.weapon for weapon in hero.weapons):
        raise Refusal("not_in_hand")
    play.tell_of(hero, "power_attacked")
    rolls.accept(play, replace(held, stakes=replace(stakes, power_attack=True)))


def _type_of(weapon: Item | None) -> DamageType:
    return weapon.damage_type if weapon else DamageType.PHYSICAL


def _roll_damage(
    play: Play,
    hero: Hero,
    weapon: Item | None,
    stakes: Hitting,
    edge: int = 0,
    *,
    critical: bool = False,
) -> int:
    """A critical is the weapon's maximum and one more die. A power attack doubles the dice."""
    dice = dice_of(weapon)
    if critical:
        dice = Pool(1, dice.sides, dice.maximum)
    if stakes.power_attack and weapon:
        dice = replace(dice, count=dice.count * 2)
    amount, thrown = damage.roll(play, hero.name, dice, edge)
    play.tell("dealt", amount=amount, thrown=thrown, edge=edge)
    return amount


@rolls.follow.register
def _hit(stakes: Hitting, play: Play, hero: Hero, roll: Roll) -> None:
    if not roll.succeeded:
        return
    weapon = next((item for item in hero.items if item.id == stakes.weapon), None)
    target, damage_type = play.table.find(stakes.target), _type_of(weapon)
    critical = roll.result is Result.CRITICAL_SUCCESS
    edge = target.edge_against(damage_type) if isinstance(target, Foe) else 0
    amount = _roll_damage(play, hero, weapon, stakes, edge, critical=critical)
    if stakes.power_attack and weapon:
        equipment.shatter(play, hero, weapon)
    if isinstance(target, Foe):
        damage.hurt(play, target, amount, damage_type, by=hero, wounding=critical)
        if weapon and weapon.magical:
            morale.show_magic(play)
    if not isinstance(target, Foe) or target.within_reach:
        more = Offer(play.new_id(), hero.id, Does.EXTRA_DAMAGE, stakes.target, None, damage_type)
        rolls.offer(play, hero, more)


@command.anyone
def try_manoeuvre(
    play: Play, hero: MyHero, target: AnyFoe, manoeuvre: Manoeuvre, turn: Id, how: How
) -> None:
    turns.act(play, hero, turn)
    if not target.within_reach:
        raise Refusal("not_a_target")
    stakes = Manoeuvring(target.id, manoeuvre)
    event = f"tried_to_{manoeuvre}"
    rolls.make(play, hero, MANOEUVRES[manoeuvre], stakes, how=how, event=event, target=target.name)


@rolls.follow.register
def _tag(stakes: Manoeuvring, play: Play, _hero: Hero, roll: Roll) -> None:
    target = play.table.find(stakes.target)
    if roll.succeeded and isinstance(target, Foe) and stakes.manoeuvre not in target.tags:
        target.tags += (stakes.manoeuvre,)


@command.gm
def clear_tag(play: Play, foe: AnyFoe, manoeuvre: Manoeuvre) -> None:
    if manoeuvre not in foe.tags:
        raise Refusal("gone")
    foe.tags = tuple(tag for tag in foe.tags if tag != manoeuvre)
    play.tell_of(foe, "tag_cleared", tag=manoeuvre)

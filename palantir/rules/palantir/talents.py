"""Using talents, gifts and magic items. Those that change a roll are in `circumstances`."""

from dataclasses import replace

from palantir.rules.names import Id
from palantir.rules.notation import pool
from palantir.rules.palantir import afflictions, attacks, damage, rolls, surprise
from palantir.rules.palantir.checks import Modifier
from palantir.rules.palantir.circumstances import How
from palantir.rules.palantir.effects import Does, Power, having
from palantir.rules.palantir.foe import Foe
from palantir.rules.palantir.hero import Affliction, Hero
from palantir.rules.palantir.play import MyHero, Play, command
from palantir.rules.palantir.prompts import AskedRoll, Exposed, HeldRoll, Offer, Watching
from palantir.rules.refusal import Refusal

AT_WILL = (Does.SECOND_WIND, Does.SHRUG_OFF, Does.VEIL)


def _power(hero: Hero, key: str) -> Power:
    found = next((power for power in hero.powers if power.key == key), None)
    if found is None:
        raise Refusal("gone")
    return found


def called_for(power: Power) -> bool:
    """Whether the player uses it when they like, as opposed to its being offered or always on."""
    if power.effects:
        return any(effect.does in AT_WILL for effect in power.effects)
    return bool(power.cost or power.once_per)


@command.anyone
def use_power(play: Play, hero: MyHero, power: Id) -> None:
    used = _power(hero, power)
    if not called_for(used):
        raise Refusal("invalid", field="power")
    rolls.play_on(play, hero)
    wind, fight = used.effect(Does.SECOND_WIND), play.table.live_fight
    if wind and not (fight and hero.id in fight.heroes):
        play.forbid("only_in_a_fight", name=used.name)
    play.spend(hero, used)
    if veil := used.effect(Does.VEIL):
        lasting = Affliction(id=play.new_id(), name=veil.label, rounds=veil.amount or None)
        afflictions.afflict(play, hero, lasting)
    if wind:
        thrown = play.throw(pool(wind.dice or "1d6"), "healing", hero.name)
        play.tell_of(hero, "regained", amount=hero.regain(thrown.total), thrown=[thrown])


def wards(hero: Hero, asked: AskedRoll) -> list[Power]:
    """What could spare the hero this roll, and all that comes of it."""
    if isinstance(asked.stakes, Watching):
        return [power for power, _ in having(hero.powers, Does.WATCHFUL) if hero.can_use(power)]
    peril = asked.stakes.peril if isinstance(asked.stakes, Exposed) else None
    return [
        power
        for power, effect in having(hero.powers, Does.SHRUG_OFF)
        if peril in effect.damage_types and hero.can_use(power)
    ]


@command.anyone
def shrug_off(play: Play, prompt: Id, power: Id) -> None:
    asked = play.answer(prompt, AskedRoll)
    hero = play.hero(asked.hero)
    used = _power(hero, power)
    if used not in wards(hero, asked):
        raise Refusal("gone")
    play.spend(hero, used)
    if isinstance(asked.stakes, Exposed):
        play.tell_of(hero, "shrugged_off", peril=asked.stakes.peril)
    else:
        play.tell_of(hero, "saw_it_coming", name=used.name)
        surprise.foil_ambush(play)


@command.anyone
def untick_use(play: Play, hero: MyHero, counter: Id) -> None:
    if hero.used.pop(counter, None) is None:
        raise Refusal("already_answered")
    names = [power.name for power in hero.powers if power.key == counter]
    if names:
        play.tell_of(hero, "power_renewed", name=names[0])
    else:
        play.tell_of(hero, "use_renewed", use=counter)


@command.anyone
def take_offer(play: Play, prompt: Id, power: Id, how: How, power_attack: bool = False) -> None:
    moment = play.answer(prompt, Offer)
    hero, target = play.hero(moment.hero), play.table.find(moment.target)
    used = _power(hero, power)
    effect = used.effect(moment.does)
    if (
        effect is None
        or effect.attribute not in (None, moment.attribute)
        or used.counter in moment.taken
    ):
        raise Refusal("gone")

    if moment.does is Does.EXTRA_DAMAGE:
        play.spend(hero, used)
        edge = target.edge_against(moment.damage_type) if isinstance(target, Foe) else 0
        amount, thrown = damage.roll(play, hero.name, pool(effect.dice or "1d6"), edge)
        play.tell("dealt_more", amount=amount, thrown=thrown, edge=edge)
        if isinstance(target, Foe):
            damage.hurt(play, target, amount, moment.damage_type, by=hero)
        # A talent and a magic blade can each add to one hit.
        rolls.offer(
            play, hero, replace(moment, id=play.new_id(), taken=(*moment.taken, used.counter))
        )
    elif moment.does is Does.COUNTERATTACK:
        weapon = next((item for item in hero.weapons if item.id == moment.weapon), None)
        if weapon is None:
            raise Refusal("not_in_hand")
        edges = counterattack_edge(used)
        attacks.strike(
            play, hero, target, weapon, how, edges, power_attack=power_attack, paying=used
        )
    else:
        play.spend(hero, used)
        for held in play.table.waiting_on(HeldRoll, hero):
            rolls.accept(play, held)
        play.tell_of(hero, "partial_success")


def counterattack_edge(power: Power) -> tuple[Modifier, ...]:
    return (Modifier(1, "power", power.name),) if power.effect(Does.ADVANTAGE) else ()

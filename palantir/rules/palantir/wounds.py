"""Losing endurance, the wound roll, falling unconscious, and the last hope table."""

from palantir.rules.names import Id
from palantir.rules.notation import Pool
from palantir.rules.palantir import afflictions, rolls
from palantir.rules.palantir.checks import Result, Roll
from palantir.rules.palantir.effects import Does, Effect, having
from palantir.rules.palantir.equipment import discard
from palantir.rules.palantir.hero import Consciousness, Hero
from palantir.rules.palantir.play import Play, command
from palantir.rules.palantir.prompts import ItemToLose, PointToLose, Withstanding
from palantir.rules.palantir.terms import Attribute, DamageType, Purpose
from palantir.rules.party import Status
from palantir.rules.refusal import Refusal


def halved(loss: int) -> int:
    return (loss + 1) // 2


def felt(play: Play, hero: Hero, damage: int, damage_type: DamageType) -> int:
    """Damage once a gift such as Valyrian blood has had its say, which is before armour."""
    for power, effect in having(hero.powers, Does.HALVE):
        if damage_type in effect.damage_types:
            play.tell_of(hero, "halved", name=power.name)
            return halved(damage)
    return damage


def lose(play: Play, hero: Hero, loss: int, event: str = "lost", **details: object) -> None:
    if fight := play.table.live_fight:
        fight.count(hero, lost=min(loss, hero.endurance))
    hero.endurance = max(0, hero.endurance - loss)
    play.tell_of(hero, event, amount=loss, **details)
    if hero.consciousness is Consciousness.STABLE and loss and hero.status is not Status.DEAD:
        _start_dying(play, hero, "dying_again")
    elif hero.endurance == 0:
        fall(play, hero)


def regain(hero: Hero, amount: int) -> int:
    """Gives back endurance, up to the maximum, and says how much."""
    gained = min(amount, hero.max_endurance - hero.endurance)
    hero.endurance += gained
    return gained


def wound(play: Play, hero: Hero) -> None:
    one_too_many = hero.wounded or hero.poisoned
    hero.wounded = True
    play.tell_of(hero, "wounded")
    if one_too_many:
        fall(play, hero)


def poison(play: Play, hero: Hero) -> None:
    hero.poisoned = hero.venom = True
    play.tell_of(hero, "poisoned")


def suffer_riders(play: Play, hero: Hero, riders: tuple[Effect, ...]) -> None:
    """What a creature's blow leaves behind when it lands."""
    for rider in riders:
        if rider.does is Does.POISON:
            poison(play, hero)
        else:
            afflictions.inflict(play, hero, rider)


def wound_roll(play: Play, hero: Hero, stakes: Withstanding) -> None:
    rolls.make(play, hero, Attribute.CONSTITUTION, stakes, Purpose.WOUND, event="wound_rolled")


@rolls.follow.register
def _withstand(stakes: Withstanding, play: Play, hero: Hero, roll: Roll) -> None:
    lose(play, hero, halved(stakes.loss) if roll.result is Result.CRITICAL_SUCCESS else stakes.loss)
    if not roll.succeeded:
        wound(play, hero)
    suffer_riders(play, hero, stakes.riders)


def fall(play: Play, hero: Hero) -> None:
    if not hero.unconscious and hero.status is not Status.DEAD:
        _start_dying(play, hero, "fell")


def _start_dying(play: Play, hero: Hero, event: str) -> None:
    thrown = play.throw(Pool(1, 4), "countdown", hero.name)
    hero.consciousness, hero.countdown, hero.just_fell = Consciousness.DYING, thrown.total, True
    play.tell_of(hero, event, rounds=hero.countdown, thrown=[thrown])


def stop_dying(hero: Hero, consciousness: Consciousness) -> None:
    hero.consciousness, hero.countdown, hero.just_fell = consciousness, 0, False


def count_down(play: Play, hero: Hero) -> None:
    """At the end of a round."""
    if hero.consciousness is not Consciousness.DYING:
        return
    if hero.just_fell:
        hero.just_fell = False
    elif hero.countdown > 1:
        hero.countdown -= 1
        play.tell_of(hero, "fading", rounds=hero.countdown)
    else:
        last_hope(play, hero)


def last_hope(play: Play, hero: Hero) -> None:
    thrown = play.throw(Pool(1, 12), "last_hope", hero.name)
    stop_dying(hero, Consciousness.STABLE)
    if thrown.total == 1:
        play.lay_to_rest(hero)
        play.tell_of(hero, "last_hope_death", thrown=[thrown])
    elif thrown.total <= 3:
        play.ask(PointToLose(play.new_id(), hero.id))
        play.tell_of(hero, "last_hope_point", thrown=[thrown])
    elif thrown.total <= 5:
        play.ask(ItemToLose(play.new_id(), hero.id))
        play.tell_of(hero, "last_hope_item", thrown=[thrown])
    elif thrown.total <= 11:
        hero.exhaustion = hero.exhaustion or "until_rest"
        play.tell_of(hero, "last_hope_exhausted", thrown=[thrown])
    else:
        hero.scars = min(hero.scars + 1, 99)
        play.tell_of(hero, "last_hope_scar", thrown=[thrown])


def set_score(hero: Hero, attribute: Attribute, score: int) -> None:
    """A gain in constitution adds to current endurance too. A loss only caps it."""
    before = hero.max_endurance
    hero.scores[attribute] = score
    gain = max(0, hero.max_endurance - before)
    hero.endurance = min(hero.max_endurance, hero.endurance + gain)


@command.anyone
def lose_point(play: Play, prompt: Id, attribute: Attribute) -> None:
    hero = play.hero(play.answer(prompt, PointToLose).hero)
    if not hero.scores[attribute]:
        raise Refusal("nothing_to_lose", attribute=attribute)
    set_score(hero, attribute, hero.scores[attribute] - 1)
    play.tell_of(hero, "lost_point", attribute=attribute)


@command.gm
def lose_item(play: Play, prompt: Id, item: Id) -> None:
    hero = play.hero(play.answer(prompt, ItemToLose).hero)
    lost = next((each for each in hero.items if each.id == item), None)
    if lost is None:
        raise Refusal("gone")
    discard(play, hero, lost)
    play.tell_of(hero, "lost_item", name=lost.name)

"""A hero loses endurance, makes a wound roll, and is wounded or poisoned."""

from palantir.rules.palantir import afflictions, dying, rolls
from palantir.rules.palantir.checks import Result, Roll
from palantir.rules.palantir.effects import Does, Effect, having
from palantir.rules.palantir.hero import Consciousness, Hero
from palantir.rules.palantir.play import Play
from palantir.rules.palantir.prompts import Withstanding
from palantir.rules.palantir.terms import Attribute, DamageType, Purpose
from palantir.rules.party import Status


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
        dying.start_dying(play, hero, "dying_again")
    elif hero.endurance == 0:
        dying.fall(play, hero)


def wound(play: Play, hero: Hero) -> None:
    one_too_many = hero.wounded or hero.poisoned
    hero.wounded = True
    play.tell_of(hero, "wounded")
    if one_too_many:
        dying.fall(play, hero)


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

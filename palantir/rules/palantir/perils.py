"""Cold, falls, fire, suffocation and poison: one constitution roll on exposure."""

from typing import Annotated, Literal

from annotated_types import Interval

from palantir.rules import limits
from palantir.rules.commands import Many
from palantir.rules.notation import Pool
from palantir.rules.palantir import afflictions, rolls, rounds, wounds
from palantir.rules.palantir.asking import chosen
from palantir.rules.palantir.checks import Modifier, Result, Roll
from palantir.rules.palantir.hero import Affliction, Hero
from palantir.rules.palantir.play import AnyHero, Play, command
from palantir.rules.palantir.prompts import AskedRoll, Exposed, PerilKind, Stakes, Withstanding
from palantir.rules.palantir.terms import Attribute, DamageType, Purpose

Severity = Literal["mild", "serious", "dire"]
SEVERITIES: dict[Severity, tuple[Modifier, ...]] = {
    "mild": (Modifier(1, "mild"),),
    "serious": (),
    "dire": (Modifier(-1, "dire"),),
}
POISON = Pool(1, 6)
FALL = Pool(1, 12)


def _ask(play: Play, hero: Hero, stakes: Stakes, modifiers: tuple[Modifier, ...] = ()) -> None:
    constitution = Attribute.CONSTITUTION
    play.ask(AskedRoll(play.new_id(), hero.id, constitution, stakes, Purpose.WOUND, modifiers))


@command.gm
def expose(play: Play, peril: PerilKind, severity: Severity, heroes: Many[AnyHero] = ()) -> None:
    exposed = chosen(heroes, awake=False)
    for hero in exposed:
        _ask(play, hero, Exposed(peril), SEVERITIES[severity])
    play.tell("exposed", peril=peril, severity=severity, names=[hero.name for hero in exposed])


@command.gm
def ask_wound_roll(
    play: Play, loss: Annotated[int, Interval(ge=0, le=limits.NUMBER)], heroes: Many[AnyHero] = ()
) -> None:
    asked = chosen(heroes, awake=False)
    for hero in asked:
        _ask(play, hero, Withstanding(loss))
    play.tell("wound_roll_asked", names=[hero.name for hero in asked])


@rolls.follow.register
def _endure(stakes: Exposed, play: Play, hero: Hero, roll: Roll) -> None:
    halved = roll.result is Result.CRITICAL_SUCCESS
    match stakes.peril:
        case "fall":
            _lose_once(play, hero, FALL, DamageType.PHYSICAL, halved=halved)
        case "poison":
            _lose_once(play, hero, POISON, DamageType.POISON, halved=halved)
        case peril:
            lasting = Affliction(
                id=play.new_id(),
                peril=peril,
                usage=6 if peril == "fire" else None,
                dice="" if peril == "fire" else "1d4",
                damage_type=DamageType.PHYSICAL if peril == "suffocation" else DamageType(peril),
                halved=halved,
            )
            afflictions.afflict(play, hero, lasting)
            rounds.suffer(play, hero, lasting)
    if not roll.succeeded:
        (wounds.poison if stakes.peril == "poison" else wounds.wound)(play, hero)


def _lose_once(
    play: Play, hero: Hero, dice: Pool, damage_type: DamageType, *, halved: bool
) -> None:
    thrown = play.throw(dice, "damage", hero.name)
    loss = wounds.felt(play, hero, thrown.total, damage_type)
    wounds.lose(play, hero, wounds.halved(loss) if halved else loss, thrown=[thrown])


def poison_bites(play: Play, hero: Hero) -> None:
    """After a long rest."""
    if hero.poisoned and hero.venom:
        play.tell_of(hero, "poison_bites")
        _lose_once(play, hero, POISON, DamageType.POISON, halved=False)

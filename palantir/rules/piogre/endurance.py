"""Module A: losing endurance, wounds, and rest."""

from collections.abc import Sequence
from dataclasses import replace

from palantir.rules.commands import Many
from palantir.rules.mustering import present
from palantir.rules.names import Id, Name, Word
from palantir.rules.piogre import focus, heroism
from palantir.rules.piogre.book import THREATS
from palantir.rules.piogre.characters import Character
from palantir.rules.piogre.editions import Module
from palantir.rules.piogre.play import Anyone, MyHero, Play, command
from palantir.rules.piogre.sheet import MOST_WOUNDS, Sheet, Wound
from palantir.rules.piogre.traits import Kind
from palantir.rules.piogre.words import COLD, recognised, same
from palantir.rules.refusal import Refusal


def suffered(who: Sheet, amount: int, harms: Sequence[Name]) -> tuple[int, list[Kind]]:
    """What is left of a loss of these kinds, and the traits that changed it."""

    def concerned(kind: Kind) -> bool:
        names = (recognised(each.name, THREATS) for each in who.all_of(kind))
        return any(same(name, harm) for name in names for harm in harms if harm)

    if concerned(Kind.INVULNERABLE):
        return 0, [Kind.INVULNERABLE]
    chilled = who.has(Kind.SOAKED) and any(same(COLD, harm) for harm in harms)
    more, less = chilled or concerned(Kind.VULNERABLE), concerned(Kind.RESISTANT)
    return amount + more - less, [Kind.VULNERABLE] * more + [Kind.RESISTANT] * less


def harm(play: Play, who: Character, amount: int, harms: Sequence[Name] = ()) -> int:
    """Gives what was lost."""
    if Module.ENDURANCE not in who.rules:
        return 0
    amount, because = suffered(who, amount, harms)
    play.tell_of(who, "lost" if amount else "unharmed", amount=amount, because=because)
    lose(play, who, amount)
    return amount


def lose(play: Play, who: Character, amount: int) -> None:
    if not amount:
        return
    focus.shake(play, who)
    if amount > who.endurance:
        wound(play, who)
        who.endurance = who.max_endurance
    else:
        who.endurance -= amount


def regain(who: Sheet, amount: int) -> int:
    amount = min(amount, who.max_endurance - who.endurance)
    who.endurance += amount
    return amount


@command.gm
def wound(play: Play, who: Anyone) -> None:
    play.require(Module.ENDURANCE)
    awake, could_test = not who.unconscious, who.can_test
    who.wounds = (*who.wounds, Wound(play.new_id()))[:MOST_WOUNDS]
    play.tell_of(who, "wounded")
    if awake and who.unconscious:
        play.tell_of(who, "fell")
    elif could_test and not who.can_test:
        play.tell_of(who, "crippled")


def wound_of(who: Sheet, id_: str) -> Wound:
    for each in who.felt_wounds:
        if each.id == id_:
            return each
    raise Refusal("gone")


@command.gm
def name_wound(play: Play, who: Anyone, wound: Id, name: Word = "", hampers: Many[Id] = ()) -> None:
    listed = tuple(key for key in play.table.options.skills if key in hampers)
    named = replace(wound_of(who, wound), name=name, hampers=listed)
    who.wounds = tuple(named if each.id == wound else each for each in who.wounds)
    play.tell_of(who, "wound_named" if name else "wound_unnamed", name=name)


@command.gm
def heal(play: Play, who: Anyone, wound: Id) -> None:
    healed, awake = wound_of(who, wound), not who.unconscious
    who.wounds = tuple(each for each in who.wounds if each is not healed)
    play.tell_of(who, "healed")
    if not (awake or who.unconscious):
        play.tell_of(who, "woke")


@command.anyone
def rest(play: Play, heroes: Many[MyHero] = (), night: bool = False) -> None:
    for hero in present(heroes):
        if play.table.fighting(hero):
            play.forbid("rest_in_fight", who=hero.name)
        play.tell_of(hero, "slept" if night else "rested")
        if hero.has(Kind.UNDEAD):
            play.tell_of(hero, "restless")
        elif Module.ENDURANCE in hero.rules and (amount := regain(hero, hero.max_endurance)):
            play.tell_of(hero, "regained", amount=amount)
        if night and not hero.heroism:
            heroism.earn(play, hero)

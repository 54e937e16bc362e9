"""Short and long rests."""

from typing import Literal

from palantir.rules.dice import Thrown
from palantir.rules.notation import Pool
from palantir.rules.palantir import dying, essences, perils, rolls, rounds
from palantir.rules.palantir.hero import Consciousness, Hero
from palantir.rules.palantir.homebrew import Moment
from palantir.rules.palantir.play import MyHero, Play, command
from palantir.rules.palantir.table import Table
from palantir.rules.palantir.terms import Attribute, Condition, Period

Length = Literal["short_rest", "long_rest"]
AILMENTS = (Condition.WOUNDED, Condition.HUNGRY, Condition.POISONED)


def ailment(hero: Hero) -> Condition | None:
    """What spoils this hero's rest."""
    return next((condition for condition in hero.conditions if condition in AILMENTS), None)


def obstacle(table: Table, hero: Hero, length: Length) -> tuple[str, dict[str, object]] | None:
    """Why this hero cannot take this rest now, as a refusal's reason and details."""
    who: dict[str, object] = {"who": hero.name}
    if table.live_fight and hero.id in table.live_fight.heroes:
        return "rest_in_fight", who
    if length in hero.used:
        return f"{length}_taken", who
    if hero.consciousness is Consciousness.DYING:
        return "stabilise_first", who
    if not hero.present or (length == "short_rest" and hero.unconscious):
        return "cannot_act", who
    if length == "short_rest" and (condition := ailment(hero)):
        return "too_ill_to_rest", who | {"condition": condition}
    if length == "short_rest" and hero.endurance == hero.max_endurance:  # it would be wasted
        return "needs_no_rest", who
    return None


def _recovery(play: Play, hero: Hero) -> Thrown:
    return play.throw(Pool(1, 6, hero.scores[Attribute.CONSTITUTION]), "healing", hero.name)


def _short_rest(play: Play, hero: Hero) -> None:
    thrown = _recovery(play, hero)
    play.tell_of(hero, "short_rest", amount=hero.regain(thrown.total), thrown=[thrown])
    essences.recover(play, hero, Moment.SHORT_REST)


def _sleep_it_off(play: Play, hero: Hero) -> None:
    if condition := ailment(hero):
        thrown = _recovery(play, hero)
        gained = hero.regain(thrown.total)
        play.tell_of(hero, "poor_rest", amount=gained, condition=condition, thrown=[thrown])
    else:
        play.tell_of(hero, "long_rest", amount=hero.regain(hero.max_endurance))


def _long_rest(play: Play, hero: Hero) -> None:
    if hero.endurance < hero.max_endurance:
        _sleep_it_off(play, hero)
    if hero.unconscious:
        dying.stop_dying(hero, Consciousness.AWAKE)
        play.tell_of(hero, "woke")
    if hero.exhaustion == "until_rest":
        hero.exhaustion = ""
        play.tell_of(hero, "condition_off", condition=Condition.EXHAUSTED)
    rounds.renew(hero, Period.ROUND, Period.FIGHT, Period.LONG_REST)
    essences.recover(play, hero, Moment.SHORT_REST, Moment.LONG_REST)
    perils.poison_bites(play, hero)


def _take(play: Play, hero: Hero, length: Length) -> None:
    hero.used[length] = Period.DAY
    (_short_rest if length == "short_rest" else _long_rest)(play, hero)


@command.anyone
def rest(play: Play, hero: MyHero, length: Length) -> None:
    rolls.all_play_on(play, hero)
    if found := obstacle(play.table, hero, length):
        play.forbid(found[0], **found[1])
    if length == "long_rest" and hero.endurance == hero.max_endurance:
        play.tell_of(hero, "rested_unhurt")
    _take(play, hero, length)


@command.gm
def rest_party(play: Play, length: Length) -> None:
    """Those who cannot rest are told why."""
    rolls.all_play_on(play)
    play.tell("party_rests", use=length)
    for hero in play.table.party:
        if found := obstacle(play.table, hero, length):
            play.tell("left_out", reason=found[0], details=found[1])
        else:
            _take(play, hero, length)

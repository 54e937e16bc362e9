"""Falling unconscious, the rounds that are left, and the last hope table."""

from typing import Literal

from palantir.rules.names import Id
from palantir.rules.notation import Pool
from palantir.rules.palantir.equipment import discard
from palantir.rules.palantir.hero import Consciousness, Hero
from palantir.rules.palantir.play import MyHero, Play, command
from palantir.rules.palantir.prompts import ItemToLose, PointToLose
from palantir.rules.palantir.terms import Attribute
from palantir.rules.party import Status
from palantir.rules.refusal import Refusal


def fall(play: Play, hero: Hero) -> None:
    if not hero.unconscious and hero.status is not Status.DEAD:
        start_dying(play, hero, "fell")


def start_dying(play: Play, hero: Hero, event: str) -> None:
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


@command.anyone
def lose_point(play: Play, prompt: Id, attribute: Attribute) -> None:
    hero = play.hero(play.answer(prompt, PointToLose).hero)
    if not hero.scores[attribute]:
        raise Refusal("nothing_to_lose", attribute=attribute)
    hero.set_score(attribute, hero.scores[attribute] - 1)
    play.tell_of(hero, "lost_point", attribute=attribute)


@command.gm
def lose_item(play: Play, prompt: Id, item: Id) -> None:
    hero = play.hero(play.answer(prompt, ItemToLose).hero)
    lost = next((each for each in hero.items if each.id == item), None)
    if lost is None:
        raise Refusal("gone")
    discard(play, hero, lost)
    play.tell_of(hero, "lost_item", name=lost.name)


@command.gm
def decide_fate(play: Play, hero: MyHero, choice: Literal["stable", "last_hope"]) -> None:
    """For when no companion is at hand: a passer-by stops the bleeding, or a blow falls."""
    if not hero.present or not hero.unconscious:
        raise Refusal("not_dying", who=hero.name)
    if choice == "last_hope":
        last_hope(play, hero)
    else:
        stop_dying(hero, Consciousness.STABLE)
        play.tell_of(hero, "is_stable")

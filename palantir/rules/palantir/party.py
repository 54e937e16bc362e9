"""Who is in the party, and who plays them."""

from dataclasses import replace

from palantir.rules import limits
from palantir.rules.names import Id, Title
from palantir.rules.palantir import wounds
from palantir.rules.palantir.book import Background, People
from palantir.rules.palantir.hero import Consciousness, Hero, Status
from palantir.rules.palantir.items import Kind
from palantir.rules.palantir.play import AnyHero, MyHero, Play, command
from palantir.rules.refusal import Refusal


def welcome(play: Play, hero: Hero) -> None:
    """A new, copied or imported hero joins the table. Their items get ids of their own."""
    if len(play.table.heroes) >= limits.HEROES:
        raise Refusal("too_many_heroes", most=limits.HEROES)
    renamed = [(play.new_id(), item) for item in hero.items]
    carriers = {item.id: id_ for id_, item in renamed if item.kind is Kind.CARRIER}
    newcomer = hero.copy()
    newcomer.items = tuple(
        replace(item, id=id_, inside=carriers.get(item.inside or "")) for id_, item in renamed
    )
    play.table.heroes[newcomer.id] = newcomer
    play.tell_of(newcomer, "hero_joined")


def set_origins(
    play: Play, hero: Hero, people: People | None, past: tuple[Background, ...]
) -> None:
    play.require_control(hero)
    hero.people, hero.backgrounds = people, past
    play.tell_of(hero, "origins_changed")


def _require_owner(play: Play, hero: Hero) -> None:
    if hero.player != play.actor.seat:
        play.require_gm()


@command.anyone
def claim(play: Play, hero: AnyHero) -> None:
    if hero.player is not None:
        raise Refusal("already_claimed", who=hero.name)
    hero.player = play.actor.seat
    play.tell_of(hero, "claimed")


@command.anyone
def hand_hero(play: Play, hero: MyHero, seat: Id | None = None) -> None:
    """For good. With no seat, the hero is left for anyone to take."""
    _require_owner(play, hero)
    hero.player, hero.borrower = seat, None
    play.tell_of(hero, "handed" if seat else "released")


@command.anyone
def lend_hero(play: Play, hero: MyHero, seat: Id | None = None) -> None:
    """Until the next game session. With no seat, the loan ends, which the borrower can do too."""
    if seat:
        _require_owner(play, hero)
    hero.borrower = seat
    if seat and hero.status is Status.AWAY:
        hero.status = Status.ACTIVE
    play.tell_of(hero, "lent" if seat else "loan_ended")


@command.anyone
def rename_hero(play: Play, hero: MyHero, name: Title) -> None:
    _require_owner(play, hero)
    play.tell_of(hero, "renamed", name=name)
    hero.name = name


@command.anyone
def set_status(play: Play, hero: MyHero, status: Status) -> None:
    _require_owner(play, hero)
    if Status.DEAD in (status, hero.status):
        play.require_gm()
    if status is Status.DEAD:
        wounds.stop_dying(hero, Consciousness.STABLE)
        hero.endurance, hero.afflictions = 0, ()
    hero.status = status
    play.tell_of(hero, f"now_{status}")

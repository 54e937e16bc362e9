"""Who is in the party, and who plays them: the same in every game."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated, Any, Generic, TypeVar

from palantir.rules import limits
from palantir.rules.commands import Commands, found_by
from palantir.rules.names import Id, Title
from palantir.rules.refusal import Refusal
from palantir.rules.step import Actor, Step


class Status(StrEnum):
    ACTIVE = auto()
    AWAY = auto()
    RETIRED = auto()
    DEAD = auto()


@dataclass(slots=True, kw_only=True)
class Member:
    """A hero's identity. Each game's hero adds its own numbers."""

    id: Id
    name: Title
    player: Id | None = None
    borrower: Id | None = None
    status: Status = Status.ACTIVE

    @property
    def present(self) -> bool:
        return self.status is Status.ACTIVE

    @property
    def adventuring(self) -> bool:
        """Here tonight, or expected back."""
        return self.status in (Status.ACTIVE, Status.AWAY)


H = TypeVar("H", bound=Member)


def plays(actor: Actor, hero: Member) -> bool:
    """Whether the hero is this seat's own, or lent to it. The GM can also act for anyone."""
    return actor.seat in (hero.player, hero.borrower)


class PartyStep(Step, ABC, Generic[H]):
    """A step at a table of heroes."""

    @property
    @abstractmethod
    def heroes(self) -> dict[str, H]:
        """The table's own, which rules change in place."""

    @abstractmethod
    def lay_to_rest(self, hero: H) -> None:
        """Make the numbers of a hero whom the GM declares dead agree with it."""

    def is_lost(self, hero: H) -> bool:
        """Whether only the GM can bring this hero back."""
        return hero.status is Status.DEAD

    def hero(self, id_: str) -> H:
        if id_ not in self.heroes:
            raise Refusal("gone")
        return self.heroes[id_]

    def my_hero(self, id_: str) -> H:
        hero = self.hero(id_)
        self.require_control(hero)
        return hero

    def require_control(self, who: object) -> None:
        if not self.actor.is_gm and not (isinstance(who, Member) and plays(self.actor, who)):
            raise Refusal("not_yours")

    def require_owner(self, hero: Member) -> None:
        if hero.player != self.actor.seat:
            self.require_gm()


AnyMember = Annotated[Member, found_by(PartyStep.hero)]
MyMember = Annotated[Member, found_by(PartyStep.my_hero)]


def admit(play: PartyStep[H], hero: H) -> None:
    """A hero joins. One who has moved from another table is among these heroes already."""
    play.heroes[hero.id] = hero
    if len(play.heroes) > limits.HEROES:
        raise Refusal("too_many_heroes", most=limits.HEROES)
    play.tell("hero_joined", who=hero.name)


def dismiss(play: PartyStep[H], hero: H) -> None:
    play.heroes.pop(hero.id, None)
    play.tell("hero_left", who=hero.name)


def claim(play: PartyStep[Any], hero: AnyMember) -> None:
    if hero.player is not None:
        raise Refusal("already_claimed", who=hero.name)
    hero.player = play.actor.seat
    play.tell("claimed", who=hero.name)


def hand_hero(play: PartyStep[Any], hero: MyMember, seat: Id | None = None) -> None:
    """For good. With no seat, the hero is left for anyone to take."""
    play.require_owner(hero)
    hero.player, hero.borrower = seat, None
    play.tell("handed" if seat else "released", who=hero.name)


def lend_hero(play: PartyStep[Any], hero: MyMember, seat: Id | None = None) -> None:
    """With no seat, the loan ends, which the borrower can do too."""
    if seat:
        play.require_owner(hero)
    hero.borrower = seat
    if seat and hero.status is Status.AWAY:
        hero.status = Status.ACTIVE
    play.tell("lent" if seat else "loan_ended", who=hero.name)


def rename_hero(play: PartyStep[Any], hero: MyMember, name: Title) -> None:
    play.require_owner(hero)
    play.tell("renamed", who=hero.name, name=name)
    hero.name = name


def set_status(play: PartyStep[Any], hero: MyMember, status: Status) -> None:
    play.require_owner(hero)
    if status is Status.DEAD or play.is_lost(hero):
        play.require_gm()
    if status is Status.DEAD:
        play.lay_to_rest(hero)
    hero.status = status
    play.tell(f"now_{status}", who=hero.name)


def new_session(play: PartyStep[Any]) -> None:
    """For the GM of a game in which a new evening only ends the loans."""
    for hero in play.heroes.values():
        hero.borrower = None
    play.tell("new_session")


def register(commands: Commands) -> None:
    for rule in (claim, hand_hero, lend_hero, rename_hero, set_status):
        commands.anyone(rule)

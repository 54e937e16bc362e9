"""Who comes into a fight, who may see them, and who leaves: the same in every game."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Generic, TypeVar

from annotated_types import Interval

from palantir.rules import limits
from palantir.rules.commands import Commands, found_by
from palantir.rules.figures import Figure, Side, label
from palantir.rules.initiative import Tracker
from palantir.rules.names import Id, Name, Title
from palantir.rules.party import H, Member, PartyStep
from palantir.rules.refusal import Refusal

C = TypeVar("C")
F = TypeVar("F", bound=Figure)


@dataclass(frozen=True)
class Group(Generic[C]):
    """So many of one creature of the bestiary."""

    creature: C
    count: Annotated[int, Interval(ge=1, le=limits.COMBATANTS)] = 1
    side: Side = Side.ENEMIES
    hidden: bool = False


@dataclass(slots=True, kw_only=True)
class Fray(Generic[F]):
    """Who is in a fight. Each game's fight names its phases, and adds what a turn spends.

    It also declares `foes` again, since pydantic does not fill in a base's type parameter.
    """

    id: Id
    name: Name = ""
    phase: str
    tracker: Tracker
    heroes: tuple[Id, ...] = ()
    foes: dict[Id, F] = field(default_factory=dict)

    def holds(self, who: Member | Figure) -> bool:
        return who.id in self.heroes or who.id in self.foes


def in_sight(fight: Fray[F] | None) -> list[F]:
    return [foe for foe in fight.foes.values() if not foe.hidden] if fight else []


class FightStep(PartyStep[H], Generic[H, F]):
    """A step at a table where creatures may face the heroes."""

    @property
    @abstractmethod
    def foes(self) -> dict[str, F]:
        """The fight's own, which rules change in place. There are none outside a fight."""

    @property
    @abstractmethod
    def fight(self) -> Fray[F]:
        """Refuses if none is under way."""

    def tell_of(self, who: H | F, kind: str, /, **data: object) -> None:
        """Only the GM hears of a hidden creature."""
        hidden = isinstance(who, Figure) and who.hidden
        (self.whisper if hidden else self.tell)(kind, who=who.name, **data)

    def foe(self, id_: str) -> F:
        found = self.foes.get(id_)
        if found is None or (found.hidden and not self.actor.is_gm):
            raise Refusal("gone")
        return found

    def anyone(self, id_: str) -> H | F:
        return self.heroes[id_] if id_ in self.heroes else self.foe(id_)

    def mine(self, id_: str) -> H | F:
        found = self.anyone(id_)
        self.require_control(found)
        return found


AnyFigure = Annotated[Figure, found_by(FightStep.foe)]
AnyFighter = Annotated[Member | Figure, found_by(FightStep.anyone)]


def present(heroes: Iterable[H]) -> list[H]:
    """Those of the ticked heroes who are here, once each."""
    chosen = {hero.id: hero for hero in heroes if hero.present}
    if not chosen:
        raise Refusal("nobody_chosen", field="heroes")
    return list(chosen.values())


def side_of(fighter: Member | Figure) -> Side:
    return fighter.side if isinstance(fighter, Figure) else Side.HEROES


def _require_room(fight: Fray[Any], newcomers: int) -> None:
    if len(fight.heroes) + len(fight.foes) + newcomers > limits.COMBATANTS:
        raise Refusal("too_many_combatants", field="groups", most=limits.COMBATANTS)


def muster(
    play: FightStep[Any, F], groups: Sequence[Group[C]], spawn: Callable[[C, str], F]
) -> list[F]:
    """`spawn` makes one creature with the id that it is given. Gives the first of each group."""
    _require_room(play.fight, sum(group.count for group in groups))
    firsts = []
    for group in groups:
        band = [spawn(group.creature, play.new_id()) for _ in range(group.count)]
        for foe in band:
            foe.side, foe.hidden = group.side, group.hidden
            play.foes[foe.id] = foe
            if not foe.hidden:
                label(foe, play.foes.values(), alone=group.count == 1)
        if group.hidden:
            play.whisper("lurking", name=foe.kind, count=group.count)
        else:
            play.tell("arrived", name=foe.kind, count=group.count)
        firsts.append(band[0])
    return firsts


def join_late(play: FightStep[H, Any], heroes: Iterable[H], *, required: bool) -> None:
    """Those of the ticked heroes who are here, and not fighting yet."""
    fight = play.fight
    late = {hero.id: hero for hero in heroes if hero.present and not fight.holds(hero)}
    if required and not late:
        raise Refusal("nobody_chosen", field="groups")
    _require_room(fight, len(late))
    fight.heroes += tuple(late)
    for hero in late.values():
        play.tell_of(hero, "joined_fight")


def withdraw(play: FightStep[Any, Any], who: AnyFighter) -> None:
    """A creature that has been seen stays listed, so that its number is never reused."""
    fight = play.fight
    if not fight.holds(who):
        raise Refusal("gone")
    if isinstance(who, Member):
        fight.heroes = tuple(id_ for id_ in fight.heroes if id_ != who.id)
    elif who.hidden:
        del fight.foes[who.id]
    else:
        who.leave()
    play.tell_of(who, "left_fight")


def reveal(play: FightStep[Any, Any], foe: AnyFigure) -> None:
    if not foe.hidden:
        raise Refusal("already_answered")
    foe.hidden = False
    label(foe, play.foes.values(), alone=True)
    play.tell_of(foe, "revealed")


def rename_creature(play: FightStep[Any, Any], foe: AnyFigure, name: Title) -> None:
    play.tell_of(foe, "renamed", name=name)
    foe.name = name


def change_side(play: FightStep[Any, Any], foe: AnyFigure, side: Side) -> None:
    foe.side = side
    play.tell_of(foe, "now_an_ally" if side is Side.HEROES else "now_an_enemy")


def register(commands: Commands) -> None:
    for rule in (withdraw, reveal, rename_creature, change_side):
        commands.gm(rule)

"""Creatures coming into a fight, and who may see them: the same in every game."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from annotated_types import Interval

from palantir.rules import limits
from palantir.rules.commands import found_by
from palantir.rules.labels import Figure, Side, label
from palantir.rules.names import Title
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


class FightStep(PartyStep[H], Generic[H, F]):
    """A step at a table where creatures may face the heroes."""

    @property
    @abstractmethod
    def foes(self) -> dict[str, F]:
        """The fight's own, which rules change in place. There are none outside a fight."""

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


def present(heroes: Iterable[H]) -> list[H]:
    """Those of the ticked heroes who are here, once each."""
    chosen = {hero.id: hero for hero in heroes if hero.present}
    if not chosen:
        raise Refusal("nobody_chosen", field="heroes")
    return list(chosen.values())


def side_of(fighter: Member | Figure) -> Side:
    return fighter.side if isinstance(fighter, Figure) else Side.HEROES


def muster(
    play: FightStep[Any, F],
    groups: Sequence[Group[C]],
    spawn: Callable[[C, str], F],
    *,
    beside: int,
) -> None:
    """`spawn` makes one creature with the id that it is given. They stand `beside` some heroes."""
    if beside + len(play.foes) + sum(group.count for group in groups) > limits.COMBATANTS:
        raise Refusal("too_many_combatants", field="groups", most=limits.COMBATANTS)
    for group in groups:
        for _ in range(group.count):
            foe = spawn(group.creature, play.new_id())
            foe.side, foe.hidden = group.side, group.hidden
            play.foes[foe.id] = foe
            if not foe.hidden:
                label(foe, play.foes.values(), alone=group.count == 1)
        if group.hidden:
            play.whisper("lurking", name=foe.kind, count=group.count)
        else:
            play.tell("arrived", name=foe.kind, count=group.count)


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


GM_RULES: tuple[Callable[..., None], ...] = (reveal, rename_creature, change_side)

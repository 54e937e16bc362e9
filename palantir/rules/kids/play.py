"""A step at the table, and the kinds of argument that its commands take."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated

from palantir.rules import mustering, party
from palantir.rules.commands import Commands, found_by
from palantir.rules.dice import Dice
from palantir.rules.kids.checks import Check, Roll
from palantir.rules.kids.foe import Foe
from palantir.rules.kids.hero import Hero
from palantir.rules.kids.spells import Spell
from palantir.rules.kids.table import Fight, Fighter, Request, Table
from palantir.rules.kids.terms import Ability
from palantir.rules.notation import Pool
from palantir.rules.refusal import Refusal
from palantir.rules.step import Actor

command = Commands()
party.register(command)
mustering.register(command)


def check_of(who: Fighter, ability: Ability, difficulty: int = 0) -> Check:
    value = who.value(ability)
    return Check(ability=ability, value=value, difficulty=difficulty, modifier=who.modifier)


class Play(mustering.FightStep[Hero, Foe]):
    """Rules change `table` in place: it is the step's own copy, and a refusal throws it away."""

    def __init__(self, table: Table, actor: Actor, dice: Dice, new_id: Callable[[], str]) -> None:
        super().__init__(actor, dice, new_id)
        self.table = table
        self.amended: int | None = None  # the GM's modifier, given after the dice have fallen

    @property
    def heroes(self) -> dict[str, Hero]:
        return self.table.heroes

    @property
    def foes(self) -> dict[str, Foe]:
        return self.table.fight.foes if self.table.fight else {}

    @property
    def fight(self) -> Fight:
        if self.table.fight is None:
            raise Refusal("no_fight")
        return self.table.fight

    def lay_to_rest(self, hero: Hero) -> None:
        hero.hit_points, hero.struggles, hero.doomed = 0, 0, False

    def roll(self, who: Fighter, check: Check) -> Roll:
        """The GM's modifier counts for one roll."""
        if self.amended is not None:
            check = replace(check, modifier=self.amended)
        who.modifier = 0
        return Roll(check, self.throw(Pool(2, 6), "test", who.name).faces)

    def require_able(self, who: Fighter) -> None:
        if not who.able:
            self.forbid("cannot_act", who=who.name)

    def ask(self, request: Request) -> None:
        """A hero has one test to make at a time, so this takes the place of any other."""
        others = {id_: r for id_, r in self.table.requests.items() if r.hero != request.hero}
        self.table.requests = others | {request.id: request}

    def spell(self, key: str) -> Spell:
        if key not in self.table.spell_book:
            raise Refusal("gone")
        return self.table.spell_book[key]


AnyHero = Annotated[Hero, found_by(Play.hero)]
MyHero = Annotated[Hero, found_by(Play.my_hero)]
AnyFoe = Annotated[Foe, found_by(Play.foe)]
Anyone = Annotated[Fighter, found_by(Play.anyone)]
Mine = Annotated[Fighter, found_by(Play.mine)]
BookSpell = Annotated[Spell, found_by(Play.spell)]

"""A step at the table, and the kinds of argument that its commands take."""

from collections.abc import Callable
from typing import Annotated

from pydantic import BaseModel

from palantir.rules import mustering, party
from palantir.rules.commands import Commands, found_by
from palantir.rules.dice import Dice, Die
from palantir.rules.piogre.book import Skill
from palantir.rules.piogre.characters import Character, Foe, Hero
from palantir.rules.piogre.checks import Check, Roll
from palantir.rules.piogre.editions import Module
from palantir.rules.piogre.table import Fight, Table
from palantir.rules.piogre.terms import Edge, Positive
from palantir.rules.refusal import Refusal
from palantir.rules.step import Actor

DICE = (Die(6, "main"), Die(6, "critical"))

command = Commands()
party.register(command)
mustering.register(command)


class Amendment(BaseModel):
    """The GM's second thoughts on a test, which is then played again with the same dice."""

    amended: Edge = 0
    amended_threshold: Positive | None = None


class Play(mustering.FightStep[Hero, Foe]):
    """Rules change `table` in place: it is the step's own copy, and a refusal throws it away."""

    def __init__(self, table: Table, actor: Actor, dice: Dice, new_id: Callable[[], str]) -> None:
        super().__init__(actor, dice, new_id)
        self.table = table
        self.amendment = Amendment()

    @property
    def heroes(self) -> dict[str, Hero]:
        return self.table.heroes

    @property
    def foes(self) -> dict[str, Foe]:
        return self.table.foes

    @property
    def fight(self) -> Fight:
        if self.table.fight is None:
            raise Refusal("no_fight")
        return self.table.fight

    def lay_to_rest(self, hero: Hero) -> None:
        hero.endurance = 0

    def confide(self, who: Character, kind: str, /, **data: object) -> None:
        """What is on an adversary's sheet is for the players to find out."""
        (self.tell if isinstance(who, Hero) else self.whisper)(kind, who=who.name, **data)

    def require(self, module: Module) -> None:
        if module not in self.table.rules:
            raise Refusal("module_off", module=module)

    def at_turn(self, turn: str) -> Fight:
        if turn != self.fight.tracker.turn:
            raise Refusal("turn_over")
        return self.fight

    def skill(self, key: str) -> Skill:
        if key not in self.table.options.skills:
            raise Refusal("gone", field="skill")
        return self.table.options.skills[key]

    def roll(self, who: Character, check: Check) -> Roll:
        return Roll(check, () if check.certain else tuple(self.dice.roll(DICE, who.name)))


AnyHero = Annotated[Hero, found_by(Play.hero)]
MyHero = Annotated[Hero, found_by(Play.my_hero)]
AnyFoe = Annotated[Foe, found_by(Play.foe)]
Anyone = Annotated[Character, found_by(Play.anyone)]
Mine = Annotated[Character, found_by(Play.mine)]
ListedSkill = Annotated[Skill, found_by(Play.skill)]

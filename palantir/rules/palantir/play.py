"""A step at a Palantír table, and the kinds of argument that its commands take."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from palantir.rules import mustering, party
from palantir.rules.commands import Commands, found_by
from palantir.rules.dice import Dice
from palantir.rules.palantir.effects import Power
from palantir.rules.palantir.foe import Foe
from palantir.rules.palantir.hero import Consciousness, Hero
from palantir.rules.palantir.prompts import FOR_THE_GM, Prompt
from palantir.rules.palantir.table import Fight, Table
from palantir.rules.palantir.terms import Extension
from palantir.rules.party import Status
from palantir.rules.refusal import Refusal
from palantir.rules.step import Actor

P = TypeVar("P", bound=Prompt)

command = Commands()
party.register(command)
mustering.register(command)


class Interrupted(Exception):
    """A held roll, once accepted, felled the hero whom the command was about."""


class Play(mustering.FightStep[Hero, Foe]):
    """Rules change `table` in place: it is the step's own copy, and a refusal throws it away."""

    def __init__(self, table: Table, actor: Actor, dice: Dice, new_id: Callable[[], str]) -> None:
        super().__init__(actor, dice, new_id)
        self.table = table

    @property
    def heroes(self) -> dict[str, Hero]:
        return self.table.heroes

    @property
    def foes(self) -> dict[str, Foe]:
        return self.table.fight.foes if self.table.fight else {}

    def lay_to_rest(self, hero: Hero) -> None:
        hero.consciousness, hero.countdown, hero.just_fell = Consciousness.STABLE, 0, False
        hero.status, hero.endurance, hero.afflictions = Status.DEAD, 0, ()

    def is_lost(self, hero: Hero) -> bool:
        return super().is_lost(hero) or (self.table.options.hope and hero.hope.mad)

    @property
    def fight(self) -> Fight:
        fight = self.table.live_fight
        if fight is None:
            raise Refusal("no_fight")
        return fight

    def ask(self, prompt: Prompt) -> None:
        self.table.prompts[prompt.id] = prompt

    def close(self, prompt: Prompt) -> None:
        self.table.prompts.pop(prompt.id, None)

    def require_able(self, hero: Hero) -> None:
        if not hero.able:
            self.forbid("cannot_act", who=hero.name)

    def require_extension(self, extension: Extension) -> None:
        if extension not in self.table.options.extensions:
            raise Refusal("extension_off")

    def spend(self, hero: Hero, power: Power) -> None:
        """Pay a power's bravery and tick its use."""
        if power.counter in hero.used:
            self.forbid("already_used", name=power.name, period=hero.used[power.counter])
        if power.cost > hero.bravery:
            self.forbid("not_enough_bravery", who=hero.name, cost=power.cost)
        hero.bravery = max(0, hero.bravery - power.cost)
        if power.once_per:
            hero.used[power.counter] = power.once_per
        if power.cost:
            self.tell_of(hero, "boosted", name=power.name, cost=power.cost)
        elif power.once_per:
            self.tell_of(hero, "power_used", name=power.name)

    def answer(self, id_: str, kind: type[P]) -> P:
        """Take a prompt off the table, if it is still there and this seat may answer it."""
        prompt = self.table.prompts.get(id_)
        if prompt is None or not isinstance(prompt, kind):
            raise Refusal("already_answered")
        if prompt.hero is None or isinstance(prompt, FOR_THE_GM):
            self.require_gm()
        else:
            self.my_hero(prompt.hero)
        self.close(prompt)
        return prompt


AnyHero = Annotated[Hero, found_by(Play.hero)]
MyHero = Annotated[Hero, found_by(Play.my_hero)]
AnyFoe = Annotated[Foe, found_by(Play.foe)]
Anyone = Annotated[Hero | Foe, found_by(Play.anyone)]

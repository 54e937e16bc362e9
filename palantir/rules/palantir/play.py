"""A step at a Palantír table, and the kinds of argument that its commands take."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from palantir.rules import party
from palantir.rules.commands import Commands, found_by
from palantir.rules.dice import Dice
from palantir.rules.palantir.effects import Power
from palantir.rules.palantir.foe import Foe
from palantir.rules.palantir.hero import Consciousness, Hero
from palantir.rules.palantir.prompts import FOR_THE_GM, Prompt
from palantir.rules.palantir.table import Fight, Table
from palantir.rules.palantir.terms import Extension
from palantir.rules.party import PartyStep, Status
from palantir.rules.refusal import Refusal
from palantir.rules.step import Actor

P = TypeVar("P", bound=Prompt)

command = Commands()
party.register(command)


class Interrupted(Exception):
    """A held roll, once accepted, felled the hero whom the command was about."""


class Play(PartyStep[Hero]):
    """Rules change `table` in place: it is the step's own copy, and a refusal throws it away."""

    def __init__(self, table: Table, actor: Actor, dice: Dice, new_id: Callable[[], str]) -> None:
        super().__init__(actor, dice, new_id)
        self.table = table

    @property
    def heroes(self) -> dict[str, Hero]:
        return self.table.heroes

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

    def tell_of(self, who: Hero | Foe, kind: str, /, **data: object) -> None:
        """Tell what happens to someone. Only the GM hears of a hidden creature."""
        hidden = isinstance(who, Foe) and who.hidden
        (self.whisper if hidden else self.tell)(kind, who=who.name, **data)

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

    def anyone(self, id_: str) -> Hero | Foe:
        found = self.table.find(id_)
        if found is None or (isinstance(found, Foe) and found.hidden and not self.actor.is_gm):
            raise Refusal("gone")
        return found

    def foe(self, id_: str) -> Foe:
        found = self.anyone(id_)
        if not isinstance(found, Foe):
            raise Refusal("gone")
        return found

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

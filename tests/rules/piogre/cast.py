"""This hero, these dice, that result.

game = Game(hero("Ana", "combat:melee", "hardy"))
(wolf,) = game.start("wolf")
game.ana("make_test", d(4, 1), skill="combat:melee", target=wolf)
"""

from dataclasses import replace

from palantir.rules.mustering import Group
from palantir.rules.piogre import service
from palantir.rules.piogre.book import ADVERSARIES, SKILLS, trained
from palantir.rules.piogre.characters import Hero
from palantir.rules.piogre.play import command
from palantir.rules.piogre.table import Options, Table
from palantir.rules.piogre.traits import Kind, Trait
from palantir.rules.step import Command
from tests.rules.cast import Rehearsal


def d(main, critical):
    return f"main {main}, critical {critical}"


def for_order(*mains):
    return "; ".join(d(main, 1) for main in mains)


def hero(name="Ana", *gifts, **fields):
    """A gift is a skill at 1 or a trait, and after a colon its domain, its subject or its [x]."""
    known, traits = [], []
    for key, _, detail in (gift.partition(":") for gift in gifts):
        if key in SKILLS:
            known.append(trained(SKILLS[key], detail))
        elif detail.isdigit():
            traits.append(Trait(Kind(key), x=int(detail)))
        else:
            traits.append(Trait(Kind(key), detail))
    usual = {"skills": tuple(known), "traits": tuple(traits), "heroism": 1}
    made = Hero(id=name.lower(), name=name, player=name.lower(), **usual | fields)
    return replace(made, endurance=fields.get("endurance", made.max_endurance))


def group(key, count=1, *, hidden=False, **numbers):
    return Group(replace(ADVERSARIES[key], **numbers), count, hidden=hidden)


class Game(Rehearsal):
    """`hero` and `who` default to the player's own, `turn` and `prompt` to the current ones."""

    def __init__(self, *heroes, **options):
        table = Table(heroes={each.id: each for each in heroes}, options=Options(**options))
        super().__init__(table, service.step)

    def command(self, actor, name, /, **args):
        usual = {
            "hero": actor.seat,
            "who": actor.seat,
            "turn": self.table.fight and self.table.fight.tracker.turn,
            "prompt": next(iter(self.table.requests), None),
        }
        takes = (each.name for each in command.registered[name].parameters)
        return Command(name, {key: usual[key] for key in takes if usual.get(key)} | args)

    def gather(self, *groups):
        """A fight with every hero, before any roll for order. Gives the adversaries' ids."""
        groups = [group(each) if isinstance(each, str) else each for each in groups]
        self.gm("start_fight", groups=groups, heroes=list(self.table.heroes))
        return list(self.table.foes)

    def start(self, *groups):
        """A sequence under way: the heroes roll 6, and the adversaries 1."""
        foes = self.gather(*groups)
        seen = [id_ for id_ in foes if not self[id_].hidden]
        able = [hero.id for hero in self.table.party if hero.can_test]
        self.gm("roll_order", for_order(*[6] * len(able), *[1] * len(seen)), who=able + seen)
        self.gm("begin_sequence")
        return foes

    def next_round(self):
        now = self.table.fight.tracker.round
        while self.table.fight.tracker.round == now:
            self.gm("end_turn")

    def lose(self, who, amount=1):
        self.gm("adjust", who=who, value="endurance", change=f"-{amount}")

    @property
    def acting(self):
        return self.table.fight.tracker.acting

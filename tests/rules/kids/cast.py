"""This hero, these dice, that result.

game = Game(hero("Ana", "sword", melee=6))
(rat,) = game.start("rat")
game.ana("attack", "test 3 4", arm="melee_ana_sword", difficulty=6, target=rat)
"""

from dataclasses import replace

from palantir.rules.kids import service
from palantir.rules.kids.adversaries import ADVERSARIES
from palantir.rules.kids.hero import Hero, KnownSpell
from palantir.rules.kids.items import CATALOGUE
from palantir.rules.kids.play import command
from palantir.rules.kids.spells import SPELLS
from palantir.rules.kids.table import Table
from palantir.rules.kids.terms import Skill
from palantir.rules.mustering import Group
from palantir.rules.step import Command
from tests.rules.cast import Rehearsal


def hero(name="Ana", *items, spell=None, **fields):
    """Characteristics not given are 8. A skill's name gives its levels, and a spell its school."""
    id_ = name.lower()
    usual = {
        **dict.fromkeys(("strength", "agility", "intelligence"), 8),
        "skills": {skill: fields.pop(skill) for skill in Skill if skill in fields},
        "items": tuple(replace(CATALOGUE[key], id=f"{id_}_{key}") for key in items),
    }
    if spell:
        usual |= {"school": SPELLS[spell].school, "spells": (KnownSpell.of(SPELLS[spell], spell),)}
    return Hero(id=id_, name=name, player=id_, **usual | fields)


def group(key, count=1, *, hidden=False, **numbers):
    return Group(replace(ADVERSARIES[key], **numbers), count, hidden=hidden)


class Game(Rehearsal):
    """`hero` and `who` default to the player's own, `turn` and `prompt` to the current ones."""

    def __init__(self, *heroes):
        super().__init__(Table(heroes={each.id: each for each in heroes}), service.step)

    def command(self, actor, name, /, **args):
        usual = {
            "hero": actor.seat,
            "who": actor.seat,
            "turn": self.table.fight and self.table.fight.tracker.turn,
            "prompt": next(iter(self.table.requests), None),
        }
        takes = (each.name for each in command.registered[name].parameters)
        return Command(name, {key: usual[key] for key in takes if usual.get(key)} | args)

    def start(self, *groups, **args):
        """A fight that the first hero opens. Gives the adversaries' ids."""
        groups = [group(each) if isinstance(each, str) else each for each in groups]
        self.gm("start_fight", groups=groups, heroes=list(self.table.heroes), **args)
        self.gm("hand_over", to=next(iter(self.table.heroes)))
        return list(self.table.fight.foes)

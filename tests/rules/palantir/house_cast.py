"""A table with rules of its own, and whims that use them."""

from dataclasses import replace
from functools import partial

from palantir.rules.palantir import house_rules
from palantir.rules.palantir.book import Background, People, Shelf, Talent, Ware
from palantir.rules.palantir.effects import Does, Effect, Power
from palantir.rules.palantir.homebrew import Essence, Gauge, Moment, OwnCondition, Spell, key_of
from palantir.rules.palantir.house import Chapter, House
from palantir.rules.palantir.items import Item
from palantir.rules.palantir.table import Options
from palantir.rules.palantir.terms import Attribute, DamageType, Period
from tests.rules.palantir.cast import Game
from tests.rules.palantir.whims import Whims, party

CORRUPTED = OwnCondition(name="Corrupted", text="It shows.", disfavours=True)
ASLEEP = OwnCondition(name="Asleep", helpless=True, rounds="1d4")
CORRUPTION = Essence(name="Corruption", full=3, restored_by=Moment.LONG_REST, condition="Corrupted")
VIGIL = Essence(name="Vigil", is_die=True, full=6, condition="Asleep")
FIREBALL = Spell(name="Fireball", text="A roar.", damage="2d6", damage_type=DamageType.FIRE)
LULLABY = Spell(name="Lullaby", healing="1d4", condition="Asleep", threshold=11)
BRAWN = (Effect(Does.ADVANTAGE, attribute=Attribute.STRENGTH),)
TROLLS = People(
    "Half-trolls", Power("gift", "Thick hide", effects=(Effect(Does.ARMOUR, amount=1),))
)
SMUGGLER = Background("Smuggler", ("coves", "bribes"), (Item(name="Dark lantern"),))
BRUTE = Talent(
    "Brute",
    "combat",
    Power("base", "Brute", "Strong.", BRAWN),
    Power("boost", "Brute", "Roar.", cost=1, once_per=Period.SCENE),
)
GIRDLE = Ware(
    name="Girdle", price=40, shelf=Shelf.RARE, powers=(Power("it", "Girdle", effects=BRAWN),)
)
HOUSE = House(
    essences=(CORRUPTION, VIGIL),
    conditions=(CORRUPTED, ASLEEP),
    peoples=(TROLLS,),
    backgrounds=(SMUGGLER,),
    talents=(BRUTE,),
    wares=(GIRDLE,),
    spells=(FIREBALL, LULLABY),
    prices={"sword": 75, "bow": None},
)
BOTH = Options(hope=True, sorcery=True)


def key(rule):
    return key_of(rule.name)


def writing(chapter, rule, replacing=None):
    replaced = replacing and key(replacing)
    return partial(house_rules.write, chapter=Chapter(chapter), rule=rule, replacing=replaced)


def choosing(**options):
    return partial(house_rules.set_options, **options)


def adopting(pack=HOUSE, options=BOTH):
    return partial(house_rules.take_pack, pack=pack, options=options)


def house_game(*heroes):
    game = Game(*heroes)
    game.gm(adopting())
    return game


def house_party():
    """Ana has an essence from elsewhere, Bo is tormented, and Di has just gone mad."""
    game = party()
    game["ana"].essences = (Gauge(Essence(name="Luck", full=2), 1),)
    game.table.heroes["di"] = replace(game["cy"].copy(), id="di", player="di", items=())
    game.gm(adopting())
    game.gm("give_catalyst", to="cy", spell=key(FIREBALL), vessel="scroll", count=3)
    game.gm("give_catalyst", to="ana", spell=key(LULLABY), vessel="wand", usage=6)
    game.gm(writing("spells", wish := Spell(name="Wish", threshold=40)))
    game.gm("give_catalyst", to="bo", spell=key(wish), vessel="vial")
    game.gm("set_hope", hero="bo", sides=0, crises=1)
    game.gm("set_hope", hero="di", sides=0, crises=4)
    return game


class HouseWhims(Whims):
    COMMANDS = (
        *("adjust_essence", "roll_essence", "drop_essence", "cast_spell", "give_catalyst"),
        *("roll_hope", "terrify", "start_crisis", "roll_madness", "set_hope"),
    )

    def _choices(self, name):
        usual, table = super()._choices(name), self.game.table
        catalysts = [item.id for hero in table.heroes.values() for item in hero.catalysts]
        return usual | {
            "essence": [gauge.key for hero in table.heroes.values() for gauge in hero.essences],
            "item": catalysts if name == "cast_spell" else usual["item"],
            "name": [*usual["name"], "Corrupted", "asleep"],
            "ware": [*usual["ware"], *[key(GIRDLE)] * 20],
            "talent": [*usual["talent"], key(BRUTE)],
            "spell": list(table.house.rules(Chapter.SPELLS)),
            "vessel": ["scroll", "wand", "vial"],
            "sides": [0, 4, 8],
            "crises": range(5),
        }

"""Commands that someone might well send, made up from the table as it stands."""

from dataclasses import fields, is_dataclass
from random import Random
from typing import get_args

from palantir.rules.commands import SPREAD
from palantir.rules.dice import RandomDice
from palantir.rules.palantir import service, turns
from palantir.rules.palantir.book import CATALOGUE, CREATURES, TALENTS, Background
from palantir.rules.palantir.crafting import Magic
from palantir.rules.palantir.items import Kind, Piece
from palantir.rules.palantir.play import command
from palantir.rules.palantir.terms import Attribute, Condition, DamageType
from palantir.rules.party import Status
from palantir.rules.refusal import Refusal
from palantir.rules.step import Actor, Command
from tests.rules.palantir.cast import GM, Game, group, hero

GEAR = ["sword", "greatsword", "shield", "bow", "arrows", "helmet", "plate", "mule", "rations"]
WORDS = {
    "attribute": list(Attribute),
    "change": ["-1", "-4", "-30", "+1", "+50", "0", "2"],
    "choice": ["fled", "yielded", "fight_on", "stable", "last_hope"],
    "condition": list(Condition),
    "damage_type": list(DamageType),
    "edge": [0, 0, 1, -1],
    "hands": [0, 1, 2],
    "kind": list(Kind),
    "length": ["short_rest", "long_rest"],
    "magic": get_args(Magic),
    "manoeuvre": ["push", "hold", "intimidate"],
    "meals": ["none", "rations", "free"],
    "name": ["Épée & <b>", "x" * 100],
    "peril": ["cold", "fall", "fire", "suffocation", "poison"],
    "period": ["scene", "session"],
    "piece": get_args(Piece),
    "rounds": ["", "2", "1d4"],
    "severity": ["mild", "serious", "dire"],
    "side": ["heroes", "enemies"],
    "sides": [4, 8],
    "status": [*Status, *[Status.ACTIVE] * 4],
    "talent": list(TALENTS),
    "talents": list(TALENTS),
    "value": [
        *["endurance", "bravery", "xp", "coins", "level", "countdown", "constitution", "day"],
        *["max_endurance", "wounds", "damage", "attacks", "action_points", "round"],
    ],
    "ware": GEAR * 10 + list(CATALOGUE),
    "way": ["shield", "parry", "dodge"],
    **dict.fromkeys(["amount", "coins", "cost", "days", "level", "loss", "slots"], (1, 2, 3, 12)),
    **dict.fromkeys(["free", "healing", "on", "resting", "surprise"], (True, False)),
    **dict.fromkeys(["power_attack", "secret"], (True, False, False, False)),
}


def party():
    return Game(
        hero(
            "Ana",
            *["sword", "shield", "helmet", "mule", "rations"],
            strength=2,
            constitution=1,
            level=3,
            bravery=5,
            coins=900,
            talents=("precise_strike", "riposte", "enduring"),
            backgrounds=(Background("Sailor"),),
        ),
        hero(
            "Bo",
            *["bow", "arrows", "cart"],
            dexterity=2,
            charisma=2,
            bravery=4,
            coins=300,
            people="valyrian",
            talents=("hunters_eye", "silver_tongue"),
        ),
        hero("Cy", "axe", mind=2, people="hobbits", talents=("riposte",), auto_defence=True),
    )


def argument_names(name):
    """A command's arguments as a form would send them."""
    names = []
    for each in command.registered[name].parameters:
        inner = get_args(each.annotation)
        spread = SPREAD in inner and is_dataclass(inner[0])
        names += [field.name for field in fields(inner[0])] if spread else [each.name]
    return names


class Whims:
    def __init__(self, game, seed):
        self.game, self.random = game, Random(seed)

    def groups(self):
        creatures = list(CREATURES) + ["wolf", "goblin"] * 5
        pick = self.random.choice
        return [
            group(
                pick(creatures),
                pick([1, 1, 2, 3]),
                hidden=pick([False, False, True]),
                leader=pick([False, True]),
            )
            for _ in range(pick([1, 2]))
        ]

    def _choices(self, name):
        table, pick = self.game.table, self.random.choice
        heroes = list(table.heroes)
        foes = list(table.fight.foes.values()) if table.fight else []
        foe_ids, acting = [foe.id for foe in foes], [table.acting.id] * 6 if table.acting else []
        everyone = [*table.heroes.values(), *foes]
        items = [item for holder in (table.stash, *table.heroes.values()) for item in holder.items]
        places = ["stash", *heroes, *(item.id for item in items if item.kind is Kind.CARRIER)]
        powers = [power.key for each in table.heroes.values() for power in each.powers]
        return WORDS | {
            **dict.fromkeys(["patient", "helper", "seat"], heroes),
            **dict.fromkeys(["who", "target", "targets"], heroes + foe_ids),
            "hero": heroes + acting,
            "heroes": [heroes, heroes, heroes[:2], heroes[2:]],
            "foe": foe_ids + acting,
            "foes": foe_ids,
            "to": heroes + foe_ids + turns.next_up(table) if name == "hand_over" else places,
            "source": places,
            "item": [item.id for item in items],
            "weapon": [item.id for item in items if item.kind is Kind.WEAPON] + [""],
            "power": powers,
            "fitting": [True, False] if name in ("creature_attack", "attack_together") else powers,
            "counter": [key for each in table.heroes.values() for key in each.used],
            "ability": [ability.key for foe in foes for ability in foe.creature.abilities],
            "affliction": [one.id for each in everyone for one in each.afflictions],
            "prompt": list(table.prompts),
            "work": list(table.long_actions),
            "turn": [table.live_fight.tracker.turn] if table.live_fight else [],
            "groups": [self.groups()],
            "pairs": [[f"{foe}:{pick(heroes)}" for foe in foe_ids[skipped:]] for skipped in (0, 1)],
        }

    def orders(self, name, **given):
        """Endless (actor, command) pairs for one rule."""
        choices, names, pick = self._choices(name), argument_names(name), self.random.choice
        seats = [GM, GM, *(Actor(id_, is_gm=False) for id_ in self.game.table.heroes)]
        while True:
            args = {each: pick(choices[each]) for each in names if choices.get(each)}
            actor = GM if command.registered[name].gm_only else pick(seats)
            yield actor, Command(name, args | {"override": self.random.random() < 0.1} | given)

    def play(self, name, tries=12, **given):
        """Play the first such command that is not refused, and give it. Refusals are the only
        exception that may come out."""
        game = self.game
        for _, (actor, order) in zip(range(tries), self.orders(name, **given), strict=False):
            try:
                done = service.step(game.table, actor, order, RandomDice(self.random), game.new_id)
            except Refusal:
                continue
            game.table, game.events = done.state, done.events
            return actor, order
        return None

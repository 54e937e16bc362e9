"""Every command, with random arguments: a refusal, or a table that can be kept and told."""

import random
from itertools import count

from pydantic_core import to_jsonable_python

from characters.piogre.store import HERO, OPTIONS
from combat.piogre.store import FOE
from palantir.rules.dice import RandomDice
from palantir.rules.piogre import service, sight, turns
from palantir.rules.piogre.book import ADVERSARIES
from palantir.rules.piogre.characters import Choice
from palantir.rules.piogre.editions import Module
from palantir.rules.piogre.play import command
from palantir.rules.piogre.table import Table
from palantir.rules.piogre.terms import Intention
from palantir.rules.piogre.traits import Kind
from palantir.rules.refusal import Refusal
from palantir.rules.step import Actor, Audience, Command
from palantir.wording.piogre import WORDING
from tests.rules.cast import GM
from tests.rules.piogre.cast import group, hero

OFTEN = ["make_test"] * 10 + ["end_turn"] * 8 + ["roll_order", "begin_sequence", "start_fight"] * 3


def whim(table, draw):
    pick, everyone = draw.choice, table.everyone
    who = table.acting if table.acting and draw.random() < 0.6 else pick(everyone)
    anyone, heroes = [each.id for each in everyone], list(table.heroes)

    def one(things, field="id"):
        return getattr(pick(things), field) if things else "gone"

    usual = {
        **dict.fromkeys(("who", "hero", "foe", "patient"), who.id),
        **dict.fromkeys(("name", "why", "feat", "domain"), pick(["Fire", "Épée <b>", "melee"])),
        "heroes": heroes,
        "victims": pick(anyone),
        "groups": [group(pick(list(ADVERSARIES)), hidden=draw.random() < 0.3)],
        "turn": table.fight.tracker.turn if table.fight else "",
        "prompt": one([*table.requests.values(), *filter(None, [table.fight and table.fight.hit])]),
        "skill": pick(["combat", "combat", "athletics", "divination", *table.options.skills]),
        "improved": one(who.skills, "ref"),
        "trait": one(who.traits, "ref"),
        "wound": one(who.wounds),
        "held": one(who.focuses),
        "item": one(who.items),
        "change": pick(["-1", "-7", "+1", "0", "2", "x"]),
        "value": pick(["endurance", "endurance", "heroism", "body", "level", "body_defence"]),
        "status": pick(["active"] * 6 + ["away", "dead"]),
        "edition": pick(["full"] * 9 + ["core"]),
        "kind": pick(list(Kind)),
        "choice": pick(list(Choice)),
        "module": pick(list(Module)),
        "intention": pick(list(Intention)),
        "action": pick(["move", "mind", "neutral"]),
        "side": pick(["heroes", "enemies"]),
        "base": "mind",
        "access": "initiate",
    }
    rare = {
        **dict.fromkeys(("heroic", "wear", "night", "granted", "secretly", "override"), "1"),
        **dict.fromkeys(("target", "to"), pick(anyone)),
        "focus": "The door",
        "intentions": ["powerful", "swift"],
    }
    args = usual | {name: value for name, value in rare.items() if draw.random() < 0.3}
    name = pick([*command.registered, *OFTEN, *["heal"] * 3])
    if name == "switch_module" and draw.random() < 0.9:
        args["on"] = "1"
    if name == "roll_order":
        args["who"] = anyone
    return pick([GM, GM, GM, Actor("ana", is_gm=False)]), Command(name, args)


def check(before, table, events):
    for event in events:
        assert WORDING.event(event.kind, to_jsonable_python(event.data))
    assert OPTIONS.read(OPTIONS.columns(table.options)) == table.options
    for who in table.everyone:
        assert 0 <= who.endurance <= who.max_endurance
        if who != before.find(who.id):
            shape = HERO if who.id in table.heroes else FOE
            assert shape.read(shape.columns(who)) == who
    assert table.acting is None or table.acting.id in turns.able(table)

    shown = str((sight.public(table), [e for e in events if e.audience is Audience.ALL]))
    assert not any(f"'{foe.id}'" in shown for foe in table.foes.values() if foe.hidden)


def test_a_random_evening():
    draw, ids, played = random.Random(6), count(), set()
    for _evening in range(8):
        party = hero("Ana", "combat:melee", "focused"), hero("Bo", "medicine", "defender")
        table = Table(heroes={each.id: each for each in party})
        for _ in range(300):
            actor, order = whim(table, draw)
            try:
                outcome = service.step(
                    table, actor, order, RandomDice(draw), lambda: f"id{next(ids)}"
                )
            except Refusal as refusal:
                assert WORDING.refusal(refusal.reason, to_jsonable_python(refusal.details))
                continue
            check(table, outcome.state, outcome.events)
            table = outcome.state
            played.add(order.name)
    assert len(played) > 0.85 * len(command.registered), set(command.registered) - played

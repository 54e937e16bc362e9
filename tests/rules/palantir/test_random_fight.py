"""No run of acts, deaths, arrivals and undos jams the tracker or gives away what is hidden."""

import json
from collections import Counter
from itertools import chain
from random import Random

from pydantic_core import to_jsonable_python

from palantir.rules.dice import RandomDice
from palantir.rules.names import spoken
from palantir.rules.palantir import prompts, service, sight, turns
from palantir.rules.palantir.foe import Foe
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.table import Phase
from palantir.rules.palantir.terms import Purpose
from palantir.rules.refusal import Refusal
from palantir.rules.step import Command
from tests.rules.palantir.cast import GM, beast, group
from tests.rules.palantir.invariants import assert_sound
from tests.rules.palantir.whims import Whims, party

FIGHTS, MOVES = 40, 40
TURNS = ["hand_over"] * 4 + ["grant_turn", "skip_turn"]
HERO_ACTS = ["attack"] * 5 + [
    "try_manoeuvre",
    "stabilise",
    "give_first_aid",
    "use_power",
    "other_action",
]
CREATURE_ACTS = ["creature_attack", "attack_together"] * 3 + ["breathe"]
ACTS = HERO_ACTS + CREATURE_ACTS
ANSWERS = {
    prompts.Defence: ["defend"] * 4 + ["defend_for_everyone"],
    prompts.AskedRoll: ["answer_roll"],
    prompts.HeldRoll: ["force_fate", "accept_roll", "declare_power_attack"],
    prompts.Offer: ["take_offer"],
}
RESCUES = [["stabilise", "stabilise", "decide_fate"], ["give_first_aid"]]
UPSETS = [
    *["reinforce", "reveal", "affect"] * 3,
    *["withdraw", "change_side", "decide_morale", "adjust_creature", "use_ability", "expose"],
    *["add_ongoing_damage", "add_condition", "set_condition", "set_status", "decide_fate"],
    *["pause_fight", "resume_fight", "resume_fight", "roll_for_everyone", "mark_leader"],
]


def players_view(game):
    return json.dumps(to_jsonable_python([game.public, sight.public(game.table)]))


class Skirmish:
    """A state machine that keeps its own count of who is owed a turn."""

    def __init__(self, seed):
        self.game = party()
        self.whims = Whims(self.game, seed)
        self.random = self.whims.random
        self.game.start("dragon" if seed % 3 else "wolf", *self.whims.groups(), surprise=seed % 2)
        self.turns_had, self.labels, self.turn_ids = Counter(), {}, set()
        self.past, self.accepted = [], set()

    def advance(self):
        moves = [self.turn, self.upset, self.upset, *[self.exchange] * 3]
        if self.past:
            moves += [self.undo]
        if len(self.past) > 10 and all(hero.able for hero in self.game.table.party):
            moves += [self.a_hero_falls_and_is_tended]
        if self.game.table.live_fight:
            moves += [self.one_dies_and_its_like_arrives, self.lurker_changes_nothing_in_sight]
        else:
            moves += [lambda: self.play(["resume_fight"])] * 6
        self.random.choice(moves)()

    def play(self, names, **given):
        before = self.game.table
        snapshot = before, self.turns_had.copy(), dict(self.labels)
        played = self.whims.play(self.random.choice(names), **given)
        if played is None:
            return
        self.past.append(snapshot)
        self.accepted.add(played[1].name)
        self.count_turns(before, played[1])
        self.check_labels()
        self.check_prompts()
        self.check_not_stuck()
        assert_sound(self.game.table)
        self.check_secrets(before, played[1])

    def turn(self):
        self.play(TURNS)

    def upset(self):
        self.play(UPSETS)

    def exchange(self):
        self.play({Hero: HERO_ACTS, Foe: CREATURE_ACTS}.get(type(self.game.table.acting), ACTS))
        for _ in range(2):
            if answers := self.answers():
                self.play(answers)
        self.play(["hand_over"])

    def answers(self):
        waiting = self.game.table.prompts.values()
        return [name for prompt in waiting for name in ANSWERS.get(type(prompt), ())]

    def one_dies_and_its_like_arrives(self):
        if foes := list(self.game.table.fight.foes.values()):
            foe = self.random.choice(foes)
            self.game.gm("affect", amount=99, targets=foe.id)
            self.game.gm("reinforce", groups=[group(foe.creature)])
        self.check_labels()
        self.check_not_stuck()

    def a_hero_falls_and_is_tended(self):
        victim = self.random.choice(list(self.game.table.heroes))
        self.play(["affect"], amount=99, targets=victim, healing=False)
        for names in RESCUES[: self.random.randint(0, 3)]:
            self.play(names, patient=victim, override=True)

    def undo(self):
        del self.past[max(1, len(self.past) - self.random.randrange(4)) :]
        self.game.table, self.turns_had, self.labels = self.past.pop()
        self.game.events = []

    def lurker_changes_nothing_in_sight(self):
        """The same command with the same dice, with and without one more hidden creature."""
        game, seed = self.game, self.random.random()
        before, views = game.table, []
        game.gm("reinforce", groups=[group("wolf", hidden=True), group(beast(), hidden=True)])
        assert game.public == []
        haunted, game.table = game.table, before
        played = self.whims.play(self.random.choice(ACTS + self.answers() + TURNS + UPSETS))
        for table in (before, haunted) if played else ():
            ids = (f"twin{number}" for number in range(10_000))
            try:
                done = service.step(table, *played, RandomDice(Random(seed)), ids.__next__)
            except Refusal as refusal:
                views.append(refusal.reason)
            else:
                game.table, game.events = done.state, done.events
                views.append(players_view(game))
        assert len(set(views)) <= 1
        game.table, game.events = before, []

    def count_turns(self, before, order):
        was, now, args = before.fight.tracker, self.game.table.fight.tracker, order.args
        if now.turn != was.turn:
            assert now.turn not in self.turn_ids
            self.turn_ids.add(now.turn)
        if now.round != was.round:
            felled = {e.data["who"] for e in self.game.events if e.kind == "fell"}
            waited = [c for c in before.combatants if c.able and self.turns_had[c.id] <= 0]
            assert all(spoken(c.name, "en") in felled for c in waited), "a turn was lost"
            self.turns_had = Counter()
        took = []
        if order.name == "hand_over" and "interrupted" not in self.game.kinds:
            took = [args["to"]]
        elif order.name == "skip_turn":
            took = [args["who"]]
        elif order.name == "attack_together":
            took = [id_ for pair in args["pairs"] if (id_ := pair.split(":")[0]) != was.acting]
        elif order.name == "grant_turn":
            self.turns_had[args["who"]] -= 1
        for who in took:
            assert self.turns_had[who] <= 0 or "overridden" in self.game.kinds, "acted twice"
            self.turns_had[who] += 1

    def check_secrets(self, before, order):
        game, view = self.game, players_view(self.game)
        foes = game.table.fight.foes.values()
        known = [foe.creature.name for foe in foes if not foe.hidden]
        for foe in (foe for foe in foes if foe.hidden):
            assert f'"{foe.id}"' not in view
            assert foe.name in known or json.dumps(foe.name) not in view
            if foe.id in order.args.values():
                assert (game.public, sight.public(game.table)) == ([], sight.public(before))

    def check_labels(self):
        for foe in self.game.table.fight.foes.values():
            if not foe.hidden:
                assert self.labels.setdefault(spoken(foe.name, "en"), foe.id) == foe.id

    def check_prompts(self):
        """Each can be answered by the GM, and none asks anything of a hero who is down."""
        table = self.game.table
        for prompt in table.prompts.values():
            hero = table.heroes[prompt.hero]
            match prompt:
                case prompts.Defence():
                    assert hero.able
                    self.try_out("defend", prompt=prompt.id, way="dodge")
                case prompts.HeldRoll():
                    assert hero.able
                    self.try_out("accept_roll", prompt=prompt.id)
                case prompts.AskedRoll():
                    assert hero.able or (hero.present and prompt.purpose is Purpose.WOUND)
                    self.try_out("answer_roll", prompt=prompt.id)
                case prompts.Offer():
                    assert hero.able
                case prompts.PointToGive():
                    assert table.companions(hero)

    def check_not_stuck(self):
        table = self.game.table
        self.try_out("end_fight")
        if table.fight.phase is Phase.SURPRISE:
            self.try_out("roll_for_everyone")
        elif table.fight.phase is Phase.UNDER_WAY:
            assert table.acting is None or table.acting.id in table.able
            assert bool(turns.next_up(table)) == bool(table.able)
            for who in turns.next_up(table)[:2]:
                self.try_out("hand_over", turn=table.fight.tracker.turn, to=who)

    def try_out(self, command, /, **args):
        """Fails if the GM would be refused."""
        dice = RandomDice(self.random)
        service.step(self.game.table, GM, Command(command, args), dice, self.game.new_id)


def test_no_run_of_commands_jams_the_tracker_or_lets_anyone_act_twice():
    accepted = set()
    for seed in range(FIGHTS):
        print("seed", seed)  # shown if it fails
        skirmish = Skirmish(seed)
        for _ in range(MOVES):
            skirmish.advance()
        accepted |= skirmish.accepted

    assert accepted == {*TURNS, *ACTS, *UPSETS, *chain(*ANSWERS.values())}

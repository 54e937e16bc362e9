"""Any commands at all, in any order, leave a party that can be stored and makes sense.

`tests/play/test_random_evening.py` plays the same commands through the database, and undoes them.
"""

from dataclasses import replace

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule

from palantir.rules.palantir.play import command
from tests.rules.palantir.invariants import TABLE, assert_sound, assert_storable, holders
from tests.rules.palantir.whims import Whims, party

SEEDS = st.integers(0, 2**32)
TRANSFERS = ["give_item", "give_coins", "equip", "unequip"]
SHOPPING = ["buy", "sell", "make_item", "edit_item", "break_item", "repair_item", "drop_item"]
ANSWERS = ["answer_roll", "force_fate", "give_point", "take_offer", "lose_point", "lose_item"]


def wealth(table):
    """Every item, wherever it is, and the sum of all coins."""
    items = [item for holder in holders(table) for item in holder.items]
    return (
        {item.id: replace(item, equipped=False, inside=None, coins=0) for item in items},
        sum(each.coins for each in [*holders(table), *items]),
    )


class Party(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.game, self.steps = party(), 0

    def play(self, names, seed):
        self.steps += 1  # hypothesis likes to repeat a seed
        whims = Whims(self.game, f"{seed} {self.steps}")
        before, kept = self.game.table, TABLE.dump_json(self.game.table)
        played = whims.play(whims.random.choice(names))
        assert TABLE.dump_json(before) == kept, "the step changed the table that it was given"
        if played:
            assert self.game.events, "the journal would have nothing to say"
            assert_sound(self.game.table)
            assert_storable(self.game.events)

    @rule(seed=SEEDS)
    def anything(self, seed):
        for _ in range(4):
            self.play(sorted(command.registered), seed)

    @rule(seed=SEEDS)
    def shop(self, seed):
        self.play(SHOPPING, seed)

    @rule(seed=SEEDS)
    def answer(self, seed):
        self.play(ANSWERS, seed)

    @rule(seed=SEEDS)
    def transfer(self, seed):
        before = wealth(self.game.table)
        self.play(TRANSFERS, seed)
        assert wealth(self.game.table) == before


TestParty = Party.TestCase
TestParty.settings = settings(
    max_examples=70,
    stateful_step_count=50,
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

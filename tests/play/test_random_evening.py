"""Any commands at all, through the write path and PostgreSQL, with undos among them."""

from dataclasses import replace
from itertools import islice
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from django.db import connection, transaction
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from pydantic_core import to_jsonable_python

from palantir.campaigns import acts
from palantir.campaigns.ids import new_id
from palantir.rules.dice import RandomDice
from palantir.rules.palantir import turns
from palantir.rules.palantir.equipment import HANDS
from palantir.rules.palantir.play import command
from palantir.rules.palantir.table import Phase
from palantir.rules.refusal import Refusal
from palantir.rules.step import Command
from tests.play.cast import Evening
from tests.rules.palantir.whims import Whims, party

IN_A_FIGHT = ["start_fight", "hand_over", "attack", "creature_attack", "defend", "accept_roll"]
NAMES = sorted(command.registered) + IN_A_FIGHT * 10


def comparable(table):
    """An item keeps its row when it changes hands, so the order of a bag means nothing."""
    table = table.copy()
    for holder in (table.stash, *table.heroes.values()):
        holder.items = tuple(sorted(holder.items, key=lambda item: item.id))
    return table, list(table.heroes), list(table.prompts), [each.id for each in table.combatants]


class Machine(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 10**6))
    def sit_down(self, seed):
        self.savepoint, self.random = transaction.savepoint(), Random(seed)
        self.table, self.history = Evening(), []
        for hero in party().table.heroes.values():
            self.table.add(self.table.alice, replace(hero, name=f"{hero.name} II"))
        self.state = self.table.state

    def perform(self, order):
        with patch.object(acts, "SYSTEM_DICE", RandomDice(self.random)):
            try:
                done = acts.perform(seat=self.table.gwen, key=new_id(), order=order)
            except Refusal:
                return False
        connection.check_constraints()
        self.state = self.table.state
        assert comparable(self.state) == comparable(done.state), "it did not load as it was saved"
        return True

    @rule()
    def play(self):
        for name in self.random.sample(NAMES, 6):
            before = self.state
            whims = Whims(SimpleNamespace(table=before), self.random.random())
            for _, order in islice(whims.orders(name), 3):
                if self.perform(Command(name, to_jsonable_python(order.args))):
                    self.history.append((self.table.campaign.entries.latest("id").ref, before))
                    break

    @precondition(lambda self: self.history)
    @rule(steps=st.integers(1, 3))
    def undo_the_latest(self, steps):
        for _ in range(min(steps, len(self.history))):
            entry, before = self.history.pop()
            assert self.perform(Command("undo", {"entry": entry}))
            assert comparable(self.state) == comparable(before)

    @precondition(lambda self: len(self.history) > 3)
    @rule()
    def undo_an_earlier_one(self):
        entry, _ = self.random.choice(self.history[:-1])
        if self.perform(Command("undo", {"entry": entry})):
            self.history.clear()

    @rule()
    def look(self):
        hero = self.random.choice(list(self.state.heroes))
        route = self.random.choice([["campaign"], ["fight"], ["sheet", hero], ["bag", hero]])
        for seat in (self.table.gwen, self.table.alice):
            assert self.table.look(seat, *route).status_code == 200

    @invariant()
    def play_can_go_on(self):
        state, fight = self.state, self.state.live_fight
        assert all(sum(i.hands for i in h.in_hand) <= HANDS for h in state.heroes.values())
        assert state.acting is None or state.acting.able
        if fight and fight.phase is Phase.UNDER_WAY and state.able:
            assert turns.next_up(state)

    def teardown(self):
        if hasattr(self, "savepoint"):
            transaction.savepoint_rollback(self.savepoint)


@pytest.mark.django_db
def test_what_is_saved_loads_as_it_was_and_undo_restores_it_exactly():
    limits = settings(
        max_examples=2, stateful_step_count=30, suppress_health_check=list(HealthCheck)
    )
    run_state_machine_as_test(Machine, settings=limits)

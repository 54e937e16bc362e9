"""What holds for every command: who may send it, overrides, real dice and junk."""

from collections import defaultdict
from functools import cache
from itertools import count
from random import Random

import pytest

from palantir.rules.dice import DiceWanted, Face, KnownDice, RandomDice, RealDice
from palantir.rules.palantir import service
from palantir.rules.palantir.book import PEOPLES
from palantir.rules.palantir.play import command
from palantir.rules.refusal import Refusal
from palantir.rules.step import Actor, Command
from tests.rules.palantir.cast import GM, Game, hero, refused
from tests.rules.palantir.house_cast import HouseWhims, house_party
from tests.rules.palantir.invariants import assert_sound, assert_storable
from tests.rules.palantir.whims import Whims, argument_names, party

COMMANDS = sorted(command.registered)
FOR_PLAYERS = """
    accept_roll add_condition adjust adjust_essence answer_roll attack break_item buy
    buy_for_stash cast_spell claim declare_power_attack defend defend_automatically drop_item eat
    edit_item end_affliction equip force_fate give_coins give_first_aid give_item give_point
    hand_hero hand_over hasten_work lend_hero level_up lose_point make_item other_action
    rename_hero repair_item rest roll_attribute roll_essence roll_hope roll_madness sell
    set_condition set_status share_meal shrug_off stabilise take_offer try_manoeuvre unequip
    untick_use use_item use_power
"""
RARE = """
    accept_roll attack_together breathe claim clear_tag declare_power_attack lose_item
    lose_point share_meal shrug_off take_offer
"""
STRANGER = Actor("stranger", is_gm=False)
JUNK = [
    *["", " ", "nobody", "a\0b", "\ud800", "x" * 5000, "9" * 5000, "-1", "²", "1e9", "::"],
    *[None, True, 0, -1, 9_999, 2**31, 10**30, 1.5, float("nan"), float("inf")],
    *[[], [""], [None], [["ana"]], ["\0"], {}, {"en": "\0"}, {"en": "\udfff"}, [{"count": 1}]],
]


def step(table, actor, order, dice=None):
    ids = (f"new{number}" for number in count())
    return service.step(table, actor, order, dice or RandomDice(Random(1)), ids.__next__)


def rare_moments():
    """A table on which the commands apply that chance would seldom reach."""
    game = party()
    game.gm("hand_hero", hero="cy")
    for dice in ("last_hope 2", "last_hope 4"):
        game.gm("set_condition", "countdown 4", hero="bo", condition="unconscious", on=True)
        game.gm("decide_fate", dice, hero="bo", choice="last_hope")
        game.gm("set_condition", hero="bo", condition="unconscious", on=False)
    game["ana"].people = PEOPLES["dornish"]
    game.gm("expose", peril="poison", severity="mild", heroes=["ana"])
    (dragon,) = game.start("dragon", first=0)
    game[dragon].tags = ("push",)
    game.gm("attack", "fate 12", hero="cy", target=dragon, weapon="cy_axe", override=True)
    game.bo("roll_attribute", "fate 8, bravery 1 2", attribute="charisma")
    return game


@cache
def accepted():
    """For each command, some tables on which it was played, with who sent it and how."""
    found = defaultdict(list)

    def note(whims, name, tries):
        before = whims.game.table
        if played := whims.play(name, tries):
            found[name].append((before, *played))

    for name in RARE.split():
        note(Whims(rare_moments(), name), name, tries=500)
    for name in HouseWhims.COMMANDS:
        for seed in range(6):
            note(HouseWhims(house_party(), seed), name, tries=500)
    deck = COMMANDS + ["defend", "force_fate", "take_offer", "attack", "creature_attack"] * 4
    for seed in range(80):
        if seed >= 12 and all(found[name] for name in COMMANDS):
            break
        whims = Whims(party(), seed)
        for name in whims.random.sample(deck * 4, len(deck) * 4):
            note(whims, name, tries=25)
    return found


def examples(name, most):
    assert accepted()[name], f"`whims` never makes a sensible {name}"
    return accepted()[name][:most]


def test_an_unknown_command_is_refused():
    with refused("unknown_command"):
        step(party().table, GM, Command("win"))


@pytest.mark.parametrize("name", sorted(set(COMMANDS) - set(FOR_PLAYERS.split())))
def test_players_cannot_send_the_gms_commands(name):
    with refused("gm_only"):
        step(party().table, Actor("ana", is_gm=False), Command(name, {"override": True}))


@pytest.mark.parametrize("name", sorted(set(FOR_PLAYERS.split()) - {"claim"}))
def test_a_seat_with_no_hero_takes_nothing_from_anyone_elses(name):
    for table, _, order in examples(name, 20):
        try:
            after = step(table, STRANGER, order.plus(override=True)).state
        except Refusal:
            continue
        if name == "hand_over":
            assert table.fight.opening == "heroes"
        elif after.stash == table.stash:
            assert after.heroes == table.heroes
        else:  # the stash is everyone's
            for was, now in zip(table.heroes.values(), after.heroes.values(), strict=True):
                assert now.coins >= was.coins
                assert {item.id for item in now.items} >= {item.id for item in was.items}


def test_only_the_gm_overrides_and_the_table_is_told():
    game = Game(hero(coins=30))
    with refused("too_dear", overridable=True):
        game.ana("buy", ware="sword", override=True)
    game.gm("buy", hero="ana", ware="sword", override=True)
    assert [event.kind for event in game.public] == ["overridden", "bought"]
    assert (game.told("overridden")["reason"], game["ana"].coins) == ("too_dear", 0)


def test_a_hero_who_has_left_the_table_has_left_the_fight():
    game = party()
    game.start("wolf", first="ana")
    del game.table.heroes["ana"]
    game.gm(lambda play: None)
    assert (game.table.fight.heroes, game.table.acting) == (("bo", "cy"), None)


def with_real_dice(table, actor, order, faces):
    """Run the command again after each handful, as a table with real dice does."""
    known = []
    while True:
        try:
            return step(table, actor, order, KnownDice(known, RealDice())), known
        except DiceWanted as wanted:
            known += map(Face, wanted.dice, faces.roll(wanted.dice, wanted.who))


def test_real_dice_give_the_same_outcome_for_every_kind_of_roll():
    roles = set()
    for name in COMMANDS:
        for table, actor, order in examples(name, 60):
            try:
                rolled = step(table, actor, order, RandomDice(Random(name)))
            except Refusal:
                continue
            typed, known = with_real_dice(table, actor, order, RandomDice(Random(name)))
            assert typed == rolled
            roles |= {face.die.role for face in known}
    assert roles == {
        *["fate", "bravery", "malus", "damage", "healing", "usage"],
        *["countdown", "last_hope", "luck", "rounds", "panic", "madness", "mishap"],
    }


@pytest.mark.parametrize("name", COMMANDS)
def test_junk_in_any_argument_is_refused_or_harmless(name):
    ((table, _, order),) = examples(name, 1)
    for argument in [*argument_names(name), "unheard_of"]:
        for junk in JUNK:
            spoiled = order.plus(**{argument: junk})
            try:
                outcome = step(table, GM, spoiled)
            except Refusal as refusal:
                assert_storable([refusal.reason, refusal.field, refusal.details])
            else:
                assert_sound(outcome.state)
                assert_storable([outcome.events, outcome.state])
                if isinstance(junk, str | list | dict):
                    assert_storable(spoiled)

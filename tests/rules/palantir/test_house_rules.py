from dataclasses import replace
from functools import partial
from random import Random

import pytest

from palantir.rules.dice import RandomDice
from palantir.rules.palantir import house_rules, journeys, soundness
from palantir.rules.palantir.creation.draft import Draft, hero_from
from palantir.rules.palantir.creation.flaws import Review
from palantir.rules.palantir.creation.origins import Origins
from palantir.rules.palantir.creation.rolling import Roller
from palantir.rules.palantir.effects import Does, Effect
from palantir.rules.palantir.homebrew import Essence, Moment, OwnCondition
from palantir.rules.palantir.house import Chapter, House
from palantir.rules.palantir.play import command
from palantir.rules.palantir.terms import Attribute
from tests.rules.palantir.cast import Game, beast, group, hero, refused
from tests.rules.palantir.house_cast import (
    BRUTE,
    CORRUPTED,
    CORRUPTION,
    GIRDLE,
    HOUSE,
    TROLLS,
    VIGIL,
    HouseWhims,
    adopting,
    house_game,
    house_party,
    key,
    writing,
)
from tests.rules.palantir.invariants import assert_sound, assert_storable


def ana(*items, **fields):
    return hero("Ana", *items, strength=2, dexterity=1, constitution=2, mind=1, **fields)


def left(game, essence):
    return next(gauge.left for gauge in game["ana"].essences if gauge.key == key(essence))


def removing(chapter, rule):
    return partial(house_rules.remove, chapter=Chapter(chapter), key=key(rule))


def test_an_empty_essence_s_condition_disfavours_with_the_book_s():
    game = house_game(ana(wounded=True))
    game.ana("adjust_essence", essence=key(CORRUPTION), change="-5")
    assert game.kinds == ["essence_moved", "own_condition_on"]
    assert game["ana"].disfavoured() == [Attribute.STRENGTH, Attribute.CONSTITUTION]
    game.gm("add_condition", who="ana", name="corrupted")
    assert len(game["ana"].disfavoured()) == 2

    game.gm("end_affliction", who="ana", affliction=game["ana"].afflictions[0].id)
    game.ana("adjust_essence", essence=key(CORRUPTION), change="+1")
    assert game["ana"].disfavoured() == [Attribute.STRENGTH]


def test_a_timed_condition_strikes_when_a_die_runs_out_and_wears_off():
    game = house_game(ana())
    game.ana("roll_essence", "usage 2", essence=key(VIGIL))
    game.ana("roll_essence", "usage 1; rounds 1", essence=key(VIGIL))
    with refused("helpless"):
        game.ana("attack")
    game.gm("next_round")
    assert (left(game, VIGIL), game["ana"].own_conditions) == (0, [])


PASSING = {
    "short": ("rest_party", "healing 1", {"length": "short_rest"}),
    "long": ("rest_party", "", {"length": "long_rest"}),
    "scene": ("start_period", "", {"period": "scene"}),
    "session": ("start_period", "", {"period": "session"}),
    "day": ("pass_days", "", {"meals": "free"}),
}


@pytest.mark.parametrize(
    ("moment", "restoring"),
    [
        (Moment.SHORT_REST, {"short", "long"}),
        (Moment.LONG_REST, {"long"}),
        (Moment.SCENE, {"scene", "session", "day"}),
        (Moment.SESSION, {"session"}),
        (Moment.DAY, {"day"}),
        (None, set()),
    ],
)
def test_what_restores_an_essence_and_lifts_a_condition(moment, restoring):
    mana = Essence(name="Mana", full=5, restored_by=moment, restores=2)
    for passing, (order, dice, args) in PASSING.items():
        game = Game(ana(endurance=3))
        game.gm(writing("essences", mana))
        game.gm(writing("conditions", OwnCondition(name="Blessed", lifted_by=moment)))
        game.ana("adjust_essence", essence=key(mana), change="1")
        game.ana("add_condition", who="ana", name="Blessed")
        game.gm(order, dice, **args)
        expected = (3, 0) if passing in restoring else (1, 1)
        assert (left(game, mana), len(game["ana"].afflictions)) == expected


@pytest.mark.parametrize(("restores", "sides"), [(1, 4), (2, 6), (9, 8), (None, 8)])
def test_a_die_comes_back_by_steps(restores, sides):
    nerve = Essence(name="Nerve", is_die=True, full=8, restored_by=Moment.SCENE, restores=restores)
    game = Game(ana())
    game.gm(writing("essences", nerve))
    game.ana("adjust_essence", essence=key(nerve), change="0")
    game.gm("start_period", period="scene")
    assert left(game, nerve) == sides


def test_a_condition_s_effects_act_even_when_a_creature_inflicts_it():
    game = Game(ana())
    clumsy = (Effect(Does.DISADVANTAGE, attribute=Attribute.DEXTERITY),)
    game.gm(writing("conditions", OwnCondition(name="Webbed", effects=clumsy)))
    (spider,) = game.start(group(beast(Effect(Does.INFLICT, label="Webbed"))), first=0)
    game.gm("creature_attack", foe=spider, target="ana")
    game.ana("defend", "fate 2", prompt=next(iter(game.table.prompts)), way="dodge")
    game.ana("roll_attribute", "fate 12 2", attribute="dexterity")
    assert [modifier.name for modifier in game.roll.check.modifiers] == ["Webbed"]


def test_a_house_talent_is_learned_with_a_level_and_acts_like_the_book_s():
    game = house_game(ana(xp=5, bravery=2))
    game.ana("level_up", level=2, attribute="mind", talent=key(BRUTE))
    game.ana("roll_attribute", "fate 2 12", attribute="strength")
    assert game.roll.succeeded
    game.ana("use_power", power=f"{key(BRUTE)}_boost")
    with refused("already_used"):
        game.ana("use_power", power=f"{key(BRUTE)}_boost")


def test_the_shop_has_the_house_s_wares_and_prices():
    game = house_game(ana(coins=200))
    game.ana("buy", ware="sword")
    game.ana("buy", ware=key(GIRDLE))
    assert game["ana"].coins == 200 - 75 - 40
    with refused("gone"):
        game.ana("buy", ware="bow")
    girdle = game["ana"].items[1]
    game.ana("equip", item=girdle.id)
    game.ana("roll_attribute", "fate 2 12", attribute="strength")
    assert (game.roll.succeeded, girdle.powers[0].key) == (True, girdle.id)


def test_edits_and_renamings_reach_the_sheets():
    game = house_game(ana())
    game["ana"].people = game.table.house.peoples[0]
    game.gm("set_talents", hero="ana", talents=[key(BRUTE)])
    game.ana("adjust_essence", essence=key(CORRUPTION), change="0")
    game.gm(writing("conditions", replace(CORRUPTED, name="Tainted"), replacing=CORRUPTED))
    taint = replace(game.table.house.essences[0], name="Taint", full=9)
    game.gm(writing("essences", taint, replacing=CORRUPTION))
    game.gm(writing("talents", replace(BRUTE, name="Ogre", boost=None), replacing=BRUTE))
    game.gm(writing("peoples", replace(TROLLS, name="Trolls"), replacing=TROLLS))

    now = game["ana"]
    assert [(each.essence.name, each.left) for each in now.essences] == [("Taint", 0), ("Vigil", 6)]
    assert [each.name for each in now.own_conditions] == ["Tainted"]
    assert [(each.name, each.boost) for each in now.own_talents] == [("Ogre", None)]
    assert now.people.name == "Trolls"


def test_a_removed_talent_stays_learned_and_a_removed_condition_is_no_longer_triggered():
    game = house_game(ana())
    game.gm("set_talents", hero="ana", talents=[key(BRUTE)])
    game.ana("adjust_essence", essence=key(CORRUPTION), change="0")
    game.gm(removing("talents", BRUTE))
    game.gm(removing("conditions", CORRUPTED))
    assert (len(game["ana"].own_talents), game["ana"].disfavoured()) == (1, [])


def test_a_hero_keeps_their_essences_elsewhere_and_meets_those_of_the_same_name():
    home = house_game(ana())
    home.ana("adjust_essence", essence=key(CORRUPTION), change="2")
    away = Game()
    away.gm(writing("essences", Essence(name="CORRUPTION", full=6)))
    away.gm(partial(journeys.enter, hero=home["ana"]))
    assert [(g.essence.full, g.left) for g in away["ana"].essences] == [(6, 2), (6, 6)]

    away.gm("drop_essence", hero="ana", essence=key(VIGIL))
    assert [gauge.essence.name for gauge in away["ana"].essences] == ["CORRUPTION"]


def test_a_pack_replaces_rules_of_the_same_name_and_keeps_the_others():
    game = Game(ana())
    game.gm(writing("essences", Essence(name="corruption", full=9)))
    game.gm(writing("essences", Essence(name="Luck", full=1)))
    game.gm(adopting(options=None))
    assert [each.name for each in game.table.house.essences] == ["Corruption", "Luck", "Vigil"]
    assert (game.table.house.conditions, game.table.options.hope) == (HOUSE.conditions, False)
    assert game.public == []

    crowd = House(essences=tuple(Essence(name=f"E{number}", full=1) for number in range(8)))
    with refused("pack_overflows"):
        game.gm(adopting(crowd))


def test_only_the_gm_writes_rules():
    game = house_game(ana())
    for order in (writing("talents", BRUTE), removing("talents", BRUTE), adopting()):
        with refused("gm_only"):
            game.ana(order)


def test_rolled_heroes_are_legal_and_take_what_the_house_offers():
    origins = Origins(house=HOUSE, own_peoples_only=True)
    drafts = [Roller(RandomDice(Random(n)), 200, (), origins).the_rest(Draft()) for n in range(30)]
    assert {Review(draft, purse=200, house=HOUSE).first_flawed for draft in drafts} == {None}
    heroes = [hero_from(draft, id="new", purse=200, house=HOUSE) for draft in drafts]
    assert {each.people.name for each in heroes} == {"Half-trolls"}
    assert any(each.own_talents for each in heroes)
    assert not any("bow" in draft.basket for draft in drafts)


def test_a_draft_outlives_the_rules_that_it_chose():
    draft = Draft(talents=(key(BRUTE), "riposte"), basket={key(GIRDLE): 1})
    made = hero_from(draft, id="new", purse=200)
    assert (list(made.every_talent), made.items, made.coins) == (["riposte"], (), 200)


@pytest.mark.parametrize("seed", range(3))
def test_any_commands_leave_a_house_table_sound(seed):
    whims = HouseWhims(house_party(), seed)
    deck = [*sorted(command.registered), *HouseWhims.COMMANDS * 5]
    played = 0
    for name in whims.random.sample(deck, len(deck)):
        if whims.play(name):
            played += 1
            assert_sound(whims.game.table)
            assert_storable(whims.game.events)
            assert not any(any(soundness.flaws(each)) for each in whims.game.table.heroes.values())
    assert played > 40

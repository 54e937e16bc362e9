import pytest

from palantir.rules.palantir.prompts import AskedRoll, Defence, HeldRoll, Offer
from tests.rules.palantir.cast import Game, hero, refused


def gifted(talent, *items, **fields):
    return Game(hero("Ana", *items, **{"talents": (talent,), "bravery": 3, "level": 6} | fields))


def hit(game, foe, dice="fate 10; damage 1", **how):
    game.ana("attack", dice, target=foe, weapon="ana_sword", **how)


@pytest.mark.parametrize(
    ("power", "dice", "left", "bravery"),
    [("precise_strike", "damage 4", 20, 3), ("precise_strike_boost", "damage 4 5", 15, 1)],
)
def test_precise_strike_is_one_use_a_fight_boosted_or_not(power, dice, left, bravery):
    game = gifted("precise_strike", "sword")
    (troll,) = game.start("troll", first="ana")
    hit(game, troll)
    game.ana("take_offer", dice, prompt=Offer, power=power)
    assert (game[troll].endurance, game["ana"].bravery) == (left, bravery)
    hit(game, troll)
    assert not game.waiting(Offer)
    game.gm("end_fight")
    assert game["ana"].used == {}


def test_precise_strike_needs_a_hit_passes_with_the_next_act_and_is_never_doubled():
    game = gifted("precise_strike", "sword", bravery=1)
    (troll,) = game.start("troll", first="ana")
    hit(game, troll)
    hit(game, troll, "fate 2")
    assert not game.waiting(Offer)
    hit(game, troll, "fate 10; damage 1 1", power_attack=True)
    with refused("not_enough_bravery"):
        game.ana("take_offer", prompt=Offer, power="precise_strike_boost")
    game.ana("take_offer", "damage 6", prompt=Offer, power="precise_strike")
    assert game[troll].endurance == 16


def parried(game, foe, way="parry", dice="fate 10"):
    game.gm("creature_attack", foe=foe, target="ana")
    game.ana("defend", dice, prompt=Defence, way=way)
    return bool(game.waiting(Offer))


def test_riposte_is_a_free_attack_once_a_round():
    game = gifted("riposte", "sword")
    (bear,) = game.start("bear", first=0)
    assert parried(game, bear)
    game.ana("take_offer", "fate 10; damage 4", prompt=Offer, power="riposte")
    assert (game[bear].endurance, game.table.action_points_left) == (16, 1)
    assert not parried(game, bear)
    game.gm("hand_over", to="ana")
    game.ana("hand_over", to=bear)
    assert parried(game, bear)


@pytest.mark.parametrize(
    ("way", "dice"), [("dodge", "fate 10"), ("shield", "fate 10 10"), ("parry", "fate 2")]
)
def test_riposte_needs_a_successful_parry_with_a_weapon(way, dice):
    game = gifted("riposte", "sword", "shield")
    (bear,) = game.start("bear", first=0)
    assert not parried(game, bear, way, dice)


def test_a_boosted_riposte_has_advantage_even_at_the_price_of_the_last_bravery():
    game = gifted("riposte", "sword", bravery=2)
    (bear,) = game.start("bear", first=0)
    parried(game, bear)
    boost = {"power": "riposte_boost", "fitting": "riposte_boost"}
    game.ana("take_offer", "fate 2 10; damage 4", prompt=Offer, **boost)
    assert (game[bear].endurance, game["ana"].bravery) == (16, 0)


def test_ripostes_boost_cannot_be_bought_for_an_ordinary_attack():
    game = gifted("riposte", "sword")
    (bear,) = game.start("bear", first="ana")
    hit(game, bear, fitting="riposte_boost")
    assert (game.roll.check.modifiers, game["ana"].bravery, game["ana"].used) == ((), 3, {})


def test_the_enduring_defend_as_if_not_exhausted():
    game = gifted("enduring", "sword", exhaustion="imposed", wounded=True)
    (bear,) = game.start("bear", first=0)
    parried(game, bear, "dodge", "fate 12")
    assert not game.roll.check.disfavoured
    parried(game, bear, "parry", "fate 12 12, malus 1")
    assert game.roll.check.disfavoured
    game.ana("roll_attribute", "fate 12 12, malus 1", attribute="dexterity")
    assert game.roll.check.disfavoured


def test_the_enduring_catch_their_breath_once_a_fight():
    game = gifted("enduring", endurance=2)
    with refused("only_in_a_fight"):
        game.ana("use_power", power="enduring_boost")
    game.start("bear")
    game.ana("use_power", "healing 5", power="enduring_boost")
    assert (game["ana"].endurance, game["ana"].bravery) == (7, 2)
    with refused("already_used"):
        game.ana("use_power", power="enduring_boost")


def test_but_not_between_a_failed_defence_and_its_damage():
    game = gifted("enduring", endurance=2)
    (bear,) = game.start("bear", first=0)
    parried(game, bear, "dodge", "fate 9")
    game.ana("use_power", "countdown 2", power="enduring_boost")
    assert (game["ana"].unconscious, game["ana"].bravery) == (True, 3)


def test_hunters_eye_buys_an_advantage_on_attacks_alone():
    game = gifted("hunters_eye", "sword")
    game.ana("roll_attribute", "fate 12", attribute="strength", fitting="hunters_eye_boost")
    assert game["ana"].bravery == 3
    hit(game, None, "fate 2 10; damage 1", fitting="hunters_eye_boost")
    assert game["ana"].bravery == 1
    with refused("not_enough_bravery"):
        hit(game, None, "", fitting="hunters_eye_boost")


@pytest.mark.parametrize(
    ("attribute", "fitting", "dice"),
    [
        ("charisma", "silver_tongue", "fate 2 12"),
        ("charisma", "", "fate 12"),
        ("mind", "silver_tongue", "fate 12"),
    ],
)
def test_a_silver_tongue_is_an_advantage_on_charisma_when_it_fits(attribute, fitting, dice):
    game = gifted("silver_tongue")
    game.ana("roll_attribute", dice, attribute=attribute, fitting=fitting)
    assert (game.roll.kept, game["ana"].bravery) == (12, 3)


def test_a_silver_tongue_salvages_one_failed_charisma_roll_a_scene():
    game = gifted("silver_tongue", bravery=5)
    game.ana("roll_attribute", "fate 2", attribute="mind")
    assert not game.waiting(Offer)
    game.ana("roll_attribute", "fate 9", attribute="charisma")
    game.ana("take_offer", prompt=Offer, power="silver_tongue_boost")
    assert (game.kinds[-1], game["ana"].bravery) == ("partial_success", 3)
    assert not game.waiting(HeldRoll)
    game.ana("roll_attribute", "fate 2", attribute="charisma")
    assert not game.waiting(Offer)


def test_intimidation_is_a_charisma_roll_like_any_other():
    game = gifted("silver_tongue")
    (bear,) = game.start("bear", first="ana")
    game.ana("try_manoeuvre", "fate 2", target=bear, manoeuvre="intimidate")
    assert [offer.does for offer in game.waiting(Offer)] == ["partial_success"]


@pytest.mark.parametrize(
    ("talent", "period"), [("heart_reader", "scene"), ("world_lore", "session")]
)
def test_a_reminder_counts_its_use(talent, period):
    game = gifted(talent)
    game.ana("use_power", power=talent)
    assert game["ana"].used == {talent: period}
    with refused("already_used"):
        game.ana("use_power", power=talent)
    game.ana("untick_use", counter=talent)
    assert game["ana"].used == {}


@pytest.mark.parametrize(
    ("talent", "cost"), [("heart_reader", 1), ("magic_sense", 1), ("world_lore", 2)]
)
def test_a_boosted_reminder_takes_its_bravery(talent, cost):
    game = gifted(talent)
    game.ana("use_power", power=f"{talent}_boost")
    assert (game["ana"].bravery, game["ana"].used) == (3 - cost, {})


@pytest.mark.parametrize("power", ["magic_sense", "hunters_eye", "precise_strike_boost"])
def test_what_is_always_on_or_waits_for_its_moment_cannot_be_paid_for_nothing(power):
    game = gifted(power.removesuffix("_boost"))
    with refused("invalid", field="power"):
        game.ana("use_power", power=power)


def test_a_daily_gift_comes_back_the_next_day():
    game = Game(hero("Ana", people="hobbits"))
    game.ana("use_power", power="gift")
    assert game["ana"].used == {"gift": "day"}
    game.gm("pass_days")
    assert game["ana"].used == {}


def test_a_hobbit_stays_out_of_sight_for_three_rounds():
    game = Game(hero(people="hobbits"))
    game.ana("use_power", power="gift")
    for left in (3, 2, 1):
        assert [each.rounds for each in game["ana"].afflictions] == [left]
        game.gm("next_round")
    assert game["ana"].afflictions == ()


def test_the_dornish_shrug_off_one_poison_a_day_but_no_fall():
    game = Game(hero(people="dornish"))
    for peril in ("poison", "poison", "fall"):
        game.gm("expose", peril=peril, severity="dire", heroes=["ana"])
    first, second, fall = game.waiting(AskedRoll)
    with refused("gone"):
        game.ana("shrug_off", prompt=fall.id, power="gift")
    game.ana("shrug_off", prompt=first.id, power="gift")
    with refused("gone"):
        game.ana("shrug_off", prompt=second.id, power="gift")
    assert (game["ana"].endurance, game.waiting(AskedRoll)) == (10, [second, fall])


def test_a_riposte_can_be_a_power_attack():
    game = gifted("riposte", "sword")
    (bear,) = game.start("bear", first=0)
    parried(game, bear)
    game.ana("take_offer", "fate 10; damage 4 5", prompt=Offer, power="riposte", power_attack=True)
    assert (game[bear].endurance, game.item("ana_sword").broken) == (20 - 9, True)


def test_a_hunters_eye_foils_an_ambush_with_no_roll_but_no_peril():
    game = gifted("hunters_eye")
    game.start("wolf", surprise=True)
    game.ana("shrug_off", prompt=AskedRoll, power="hunters_eye")
    assert game.kinds == ["saw_it_coming", "heroes_open"]
    game.gm("expose", peril="fall", severity="mild", heroes="ana")
    with refused("gone"):
        game.ana("shrug_off", prompt=AskedRoll, power="hunters_eye")

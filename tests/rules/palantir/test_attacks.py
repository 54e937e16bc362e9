import pytest

from palantir.rules.palantir.items import Item, Kind
from palantir.rules.palantir.prompts import Defence, HeldRoll
from palantir.rules.palantir.terms import DamageType
from tests.rules.palantir.cast import Game, hero, refused

BRAND = Item(
    id="brand", name="Brand", kind=Kind.WEAPON, hands=1, equipped=True, damage_type=DamageType.FIRE
)
SWORD = {"weapon": "ana_sword"}
POWER = SWORD | {"power_attack": True}


def facing(creature, *items, **options):
    game = Game(hero("Ana", *items, level=6), hero("Bo"), **options)
    (foe,) = game.start(creature, first="ana")
    return game, foe


@pytest.mark.parametrize(
    ("creature", "how", "dice", "dealt", "wounds", "dead", "broken"),
    [
        ("bandit", SWORD, "fate 12; damage 1", 7, 1, True, False),
        ("troll", {}, "fate 12; damage 3", 7, 1, False, False),
        ("troll", POWER, "fate 10; damage 2 5", 7, 0, False, True),
        ("troll", POWER, "fate 12; damage 2 5", 13, 1, False, True),
        ("dragon", {"weapon": "brand"}, "fate 10; damage 5; damage 2", 2, 0, False, False),
        ("dragon", SWORD, "fate 10; damage 5", 5, 0, False, False),
    ],
)
def test_worked_attacks(creature, how, dice, dealt, wounds, dead, broken):
    game, foe = facing(creature, "sword", BRAND)
    game.ana("attack", dice, target=foe, **how)
    assert (game.told("dealt")["amount"], game[foe].wounds, game[foe].dead) == (dealt, wounds, dead)
    assert game[foe].endurance == max(0, game[foe].max_endurance - dealt)
    assert game.item("ana_sword").broken is broken


def test_a_critical_can_become_a_power_attack_until_its_damage_is_rolled():
    game, troll = facing("troll", "sword")
    game.ana("attack", "fate 12", target=troll, **SWORD)
    game.ana("declare_power_attack", "damage 2 5", prompt=HeldRoll)
    assert (game[troll].endurance, game[troll].wounds) == (25 - 13, 1)
    assert game.item("ana_sword").broken


def test_playing_on_after_a_critical_rolls_its_damage_and_spares_the_weapon():
    game, troll = facing("troll", "sword")
    game.ana("attack", "fate 12", target=troll, **SWORD)
    with refused("already_answered"):
        game.ana("force_fate", prompt=HeldRoll)
    game.ana("hand_over", "damage 2", to="bo")
    assert (game[troll].endurance, game.item("ana_sword").broken) == (25 - 8, False)


def test_a_critical_that_is_sure_to_kill_asks_nothing():
    game, troll = facing("troll", "sword")
    game.gm("adjust_creature", foe=troll, value="endurance", change="7")
    game.ana("attack", "fate 12; damage 1", target=troll, **SWORD)
    assert game[troll].dead


def test_a_miss_cannot_become_a_power_attack():
    game, troll = facing("troll", "sword")
    game.ana("attack", "fate 8", target=troll, **SWORD)
    with refused("already_answered"):
        game.ana("declare_power_attack", prompt=HeldRoll)


def test_a_missed_power_attack_breaks_nothing():
    game, foe = facing("troll", "sword")
    game.ana("attack", "fate 2", target=foe, **POWER)
    assert (game.item("ana_sword").broken, game[foe].endurance) == (False, 25)


def test_an_attack_needs_a_weapon_in_hand_and_fists_cannot_break():
    game, foe = facing("troll", "greatsword", "sword")
    with refused("not_in_hand"):
        game.ana("attack", target=foe, **SWORD)
    with refused("power_attack_unarmed"):
        game.ana("attack", target=foe, power_attack=True)


def test_forcing_fate_lands_a_blow():
    game, foe = facing("troll", "sword")
    game.ana("attack", "fate 8", target=foe, **SWORD)
    game.ana("force_fate", "bravery 2; damage 4", prompt=HeldRoll)
    assert game[foe].endurance == 21


def test_a_creature_that_has_yielded_can_be_struck_by_the_same_rules():
    game, foe = facing("soldier", "sword")
    game.gm("decide_morale", choice="yielded", foes=foe)
    game.ana("attack", "fate 8", target=foe, **SWORD)
    game.ana("force_fate", "bravery 2; damage 4", prompt=HeldRoll)
    assert game[foe].endurance == 13
    game.gm("decide_morale", choice="fled", foes=foe)
    with refused("not_a_target"):
        game.ana("attack", target=foe)


def test_a_shot_is_dexterity_and_rolls_the_emptiest_quiver_hit_or_miss():
    game, foe = facing("troll", "bow", "arrows", "arrows")
    for dice in ("fate 2; usage 2", "fate 10; damage 1; usage 1", "fate 2; usage 1"):
        game.ana("attack", dice, target=foe, weapon="ana_bow")
    assert game.roll.check.attribute == "dexterity"
    assert (game.item("ana_arrows").usage, game.item("ana_arrows_2").usage) == (0, 8)


def test_a_bow_does_not_shoot_stones():
    game, foe = facing("troll", "bow", "sling_stones")
    with refused("no_ammunition", overridable=True):
        game.ana("attack", target=foe, weapon="ana_bow")


def test_a_quiver_can_be_rolled_once_after_the_fight_even_by_one_who_left():
    game, foe = facing("troll", "bow", "arrows", quiver_after_fight=True)
    for _ in range(2):
        game.ana("attack", "fate 2", target=foe, weapon="ana_bow")
    game.gm("withdraw", who="ana")
    game.gm("end_fight", "usage 1")
    assert game.item("ana_arrows").usage == 6


def test_with_no_target_the_table_applies_the_damage():
    game = Game(hero("Ana", "sword"))
    game.ana("attack", "fate 10; damage 4", **SWORD)
    assert (game.kinds, game.told("dealt")["amount"]) == (["swung", "dealt"], 4)


def test_no_free_blow_from_outside_the_fight_or_during_a_pause():
    game, foe = facing("troll")
    game.gm("withdraw", who="bo")
    with refused("turn_over"):
        game.bo("attack", target=foe, turn="")
    game.gm("pause_fight")
    with refused("no_fight"):
        game.ana("attack", target=foe)


@pytest.mark.parametrize(("dodge", "left", "broken"), [("fate 10", 10, False), ("fate 2", 3, True)])
def test_a_hero_defends_against_a_hero_whose_weapon_breaks_only_on_a_hit(dodge, left, broken):
    game = Game(hero("Ana", "sword"), hero("Bo"))
    game.ana("attack", "damage 2 5", target="bo", **POWER)
    game.bo("defend", dodge, prompt=Defence, way="dodge")
    assert (game["bo"].endurance, game.item("ana_sword").broken) == (left, broken)


@pytest.mark.parametrize(
    ("manoeuvre", "attribute"),
    [("push", "strength"), ("hold", "strength"), ("intimidate", "charisma")],
)
def test_a_manoeuvre_that_succeeds_leaves_a_tag(manoeuvre, attribute):
    game, foe = facing("troll")
    game.ana("try_manoeuvre", "fate 2", target=foe, manoeuvre=manoeuvre)
    assert (game.roll.check.attribute, game[foe].tags) == (attribute, ())
    game.ana("try_manoeuvre", "fate 10", target=foe, manoeuvre=manoeuvre)
    assert (game[foe].tags, game.table.action_points_left) == ((manoeuvre,), 2)
    game.gm("clear_tag", foe=foe, manoeuvre=manoeuvre)
    assert game[foe].tags == ()

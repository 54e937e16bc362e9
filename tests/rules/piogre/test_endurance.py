import pytest

from palantir.rules.piogre.editions import Edition, Module
from palantir.rules.piogre.sheet import Item, Wound
from tests.rules.cast import refused
from tests.rules.piogre.cast import Game, d, hero

SWORD = {"skill": "combat:melee", "target": "bo"}


def wounds(count):
    return tuple(Wound(f"w{number}") for number in range(count))


def test_zero_is_no_wound_and_below_it_is_one_however_far():
    game = Game(hero())
    game.lose("ana", 6)
    assert (game["ana"].endurance, game["ana"].wounds) == (0, ())
    game.lose("ana", 20)
    assert (game["ana"].endurance, len(game["ana"].wounds)) == (6, 1)


@pytest.mark.parametrize(
    ("body", "count", "can_test", "unconscious"),
    [
        (2, 1, True, False),
        (2, 2, False, False),
        (2, 3, False, True),
        (0, 0, True, False),
        (0, 1, False, True),
    ],
)
def test_wounds_against_body(body, count, can_test, unconscious):
    ana = hero(body=body, wounds=wounds(count))
    assert (ana.can_test, ana.unconscious) == (can_test, unconscious)


def test_without_characteristics_wounds_stop_only_the_fragile():
    hurt = {"wounds": wounds(5)}
    game = Game(hero(**hurt), hero("Bo", "fragile", **hurt), off=(Module.CHARACTERISTICS,))
    assert (game["ana"].can_test, game["bo"].unconscious) == (True, True)


def test_the_rider_breaks_a_leg_and_is_hampered_until_it_heals():
    game = Game(hero(endurance=0), hero("Bo", "medicine"))
    game.lose("ana")
    leg = game["ana"].wounds[0].id
    game.gm("name_wound", who="ana", wound=leg, name="Broken leg", hampers=["athletics", "combat"])
    game.ana("make_test", d(6, 2), skill="athletics")
    assert not game.roll.succeeded

    game.bo("tend", d(2, 6), patient="ana", wound=leg)
    assert game["ana"].wounds
    game.bo("tend", d(3, 1), patient="ana", wound=leg)
    game.ana("make_test", d(6, 2), skill="athletics")
    assert game.roll.succeeded


def test_too_many_wounds_forbid_tests_unless_the_gm_insists():
    game = Game(hero(wounds=wounds(2)))
    with refused("cannot_test"):
        game.ana("make_test")
    game.gm("make_test", d(4, 1), who="ana", override=True)
    assert game.kinds == ["overridden", "tested"]


def test_armour_and_a_shield_make_a_defence_of_five():
    kit = (Item(id="mail", name="Mail", body=1), Item(id="shield", name="Shield", body=1))
    game = Game(hero("Ana", "combat:melee"), hero("Bo", items=kit))
    game.ana("make_test", d(3, 1), **SWORD, difficulty=3)
    assert (game.roll.check.difficulty, game["bo"].endurance) == (5, 6)

    game.ana("make_test", d(3, 1), skill="persuasion", target="bo")
    assert (game.roll.check.difficulty, game.roll.succeeded, game["bo"].endurance) == (3, True, 6)

    game.bo("wear_item", item="shield", worn=False)
    game.ana("make_test", d(3, 1), **SWORD)
    assert game["bo"].endurance == 5


@pytest.mark.parametrize(
    ("gifts", "ticked", "lost"),
    [
        ((), {}, 1),
        ((), {"intentions": ["powerful", "powerful"]}, 3),
        (("vulnerable:feu",), {"harm": "Fire"}, 2),
        (("vulnerable:fire",), {}, 1),
        (("resistant:corps-à-corps",), {}, 0),
        (("resistant:melee",), {"intentions": "powerful"}, 1),
        (("resistant:melee", "vulnerable:fire"), {"harm": "fire"}, 1),
        (("invulnerable:melee",), {"intentions": "powerful"}, 0),
        (("soaked",), {"harm": "froid"}, 2),
    ],
)
def test_what_a_hit_costs(gifts, ticked, lost):
    game = Game(hero("Ana", "combat:melee"), hero("Bo", *gifts))
    game.ana("make_test", d(6, 1), **SWORD, **ticked)
    assert game["bo"].endurance == 6 - lost


def test_a_spell_harms_when_it_is_said_to_and_its_domain_is_its_kind():
    game = Game(hero("Ana", "summoning:fire"), hero("Bo", "vulnerable:feu"))
    game.ana("make_test", d(6, 1), skill="summoning:fire", target="bo", harmful=True)
    assert game["bo"].endurance == 4


def test_a_vampire_steals_what_it_takes():
    game = Game(hero("Ana", "combat:melee", "vampiric", endurance=2), hero("Bo"))
    game.ana("make_test", d(6, 1), **SWORD, intentions="powerful")
    assert (game["ana"].endurance, game["bo"].endurance) == (3, 4)


def test_a_sneak_attack_is_critical_and_ends_the_hiding():
    game = Game(hero("Ana", "combat:melee", "sneaky", "hidden"), hero("Bo"))
    game.ana("make_test", d(1, 2), **SWORD)
    assert (game.roll.result, game["ana"].states) == ("critical_success", [])
    game.ana("make_test", d(2, 1), **SWORD)
    assert game.roll.result == "success"


def test_a_flier_who_is_held_still_is_hit_with_an_advantage():
    game = Game(hero("Ana", "combat:melee"), hero("Bo", "aerial"))
    game.ana("make_test", d(1, 5), **SWORD)
    assert not game.roll.succeeded
    game.bo("add_trait", kind="restrained")
    game.ana("make_test", d(1, 5), **SWORD)
    assert game.roll.succeeded


def test_in_the_core_edition_a_hit_changes_no_number():
    game = Game(hero("Ana", "combat:melee"), hero("Bo"), edition=Edition.CORE)
    game.ana("make_test", d(4, 1), **SWORD, difficulty=5)
    assert (game.roll.check.difficulty, game.kinds) == (5, ["tested_against"])
    with refused("module_off"):
        game.lose("bo")


def test_hardy_and_temperamental_raise_the_maximum():
    game = Game(hero("Ana", "hardy:2", "temperamental"))
    assert game["ana"].endurance == 8
    game.lose("ana", 9)
    assert game["ana"].endurance == 9
    game.gm("heal", who="ana", wound=game["ana"].wounds[0].id)
    assert game["ana"].endurance == 8


def test_a_rest_refills_the_living_and_a_night_gives_heroism_to_who_has_none():
    game = Game(hero(endurance=1, heroism=0), hero("Bo", "undead", endurance=1))
    game.gm("rest", heroes=["ana", "bo"])
    assert [(each.endurance, each.heroism) for each in game.table.party] == [(6, 0), (1, 1)]
    game.gm("rest", heroes=["ana", "bo"], night=True)
    assert [each.heroism for each in game.table.party] == [1, 1]


def test_a_player_spends_heroism_and_only_the_gm_gives_it():
    game = Game(hero())
    game.ana("adjust", value="heroism", change="-1")
    with refused("gm_only"):
        game.ana("adjust", value="heroism", change="+1")
    game.gm("adjust", who="ana", value="heroism", change="+2")
    assert game["ana"].heroism == 2

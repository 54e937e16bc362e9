from dataclasses import replace

from palantir.rules.palantir.items import Item
from palantir.rules.palantir.journeys import enter
from tests.rules.palantir.cast import Game, hero, refused


def test_a_newcomers_items_each_get_an_id_and_stay_on_their_mule():
    bo = hero("Bo", "mule", Item(name="Net"), Item(name="Oar"))
    bo.items += (replace(Item(name="Tent"), inside="bo_mule"),)
    game = Game(hero("Ana"))
    game.gm(lambda play: enter(play, bo))
    mule, *_, tent = items = game["bo"].items
    assert (len({item.id for item in items}), tent.inside) == (4, mule.id)


def test_a_hero_is_lent_for_one_session_and_stays_the_owners():
    game = Game(hero("Ana"), hero("Bo"))
    game.ana("lend_hero", seat="bo")
    game.bo("roll_attribute", "fate 12", hero="ana", attribute="mind")
    for name in ("hand_hero", "lend_hero", "rename_hero", "set_status"):
        with refused("gm_only"):
            game.bo(name, hero="ana", seat="bo", name="Mine", status="retired")
    game.gm("start_period", period="session")
    with refused("not_yours"):
        game.bo("roll_attribute", hero="ana", attribute="mind")


def test_only_a_released_hero_can_be_claimed():
    game = Game(hero("Ana"), hero("Bo"))
    with refused("already_claimed"):
        game.bo("claim", hero="ana")
    game.ana("hand_hero")
    game.bo("claim", hero="ana")
    assert game["ana"].player == "bo"


def test_death_and_return_are_the_gms_and_the_returned_are_unconscious():
    game = Game(hero())
    with refused("gm_only"):
        game.ana("set_status", status="dead")
    game.gm("set_status", hero="ana", status="dead")
    with refused("gm_only"):
        game.ana("set_status", status="active")
    game.gm("set_status", hero="ana", status="active")
    assert game["ana"].conditions == ["unconscious"]

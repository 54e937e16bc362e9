from dataclasses import replace

from tests.rules.palantir.cast import Game, hero, refused


def test_things_are_bought_at_their_price_and_sold_for_half():
    game = Game(hero(coins=60))
    game.ana("buy", ware="sword")
    assert (game["ana"].coins, len(game["ana"].weapons)) == (10, 1)
    with refused("too_dear", overridable=True):
        game.ana("buy", ware="sword")
    game.ana("sell", item=game["ana"].items[0].id)
    game.ana("buy", ware="mail", free=True)
    assert (game["ana"].coins, game["ana"].armour) == (35, 1)


def laden():
    game = Game(hero("Ana", "mule", "rations", coins=10), hero("Bo"))
    game.ana("give_item", item="ana_rations", to="ana_mule")
    game.ana("give_coins", source="ana", to="ana_mule", coins=4)
    return game


def test_rations_on_a_mule_keep_their_die_and_weigh_on_the_mule():
    game = laden()
    assert (game.item("ana_rations").usage, game["ana"].load) == (6, 0)
    game.ana("give_item", item="ana_rations", to="ana")
    assert game["ana"].load == 1


def test_a_mule_is_given_with_its_load():
    game = laden()
    game.ana("give_item", item="ana_mule", to="bo")
    held = [(item.id, item.inside, item.coins) for item in game["bo"].items]
    assert held == [("ana_mule", None, 4), ("ana_rations", "ana_mule", 0)]
    assert game["ana"].items == ()


def test_a_mule_is_sold_without_it():
    game = laden()
    game.ana("sell", item="ana_mule")
    assert (game["ana"].coins, game["ana"].load) == (25, 1)


def test_a_mule_has_a_limit_and_carries_no_cart():
    ana = hero("Ana", "mule", "cart", "rope")
    ana.items = (*ana.items[:2], replace(ana.items[2], slots=51))
    game = Game(ana)
    with refused("carrier_full"):
        game.ana("give_item", item="ana_rope", to="ana_mule")
    with refused("cannot_be_carried"):
        game.ana("give_item", item="ana_cart", to="ana_mule")


def test_the_stash_is_everyones_and_a_purse_is_not():
    game = laden()
    for source in ("ana", "ana_mule"):
        with refused("not_yours"):
            game.bo("give_coins", source=source, to="bo", coins=1)
    with refused("not_enough_coins"):
        game.ana("give_coins", source="ana", to="stash", coins=7)
    game.ana("give_coins", source="ana", to="stash", coins=6)
    game.bo("give_coins", source="stash", to="bo", coins=5)
    assert (game["ana"].coins, game.table.stash.coins, game["bo"].coins) == (0, 1, 5)


def test_the_stash_buys_with_its_own_coins():
    game = Game(hero(coins=500))
    game.ana("give_coins", source="ana", to="stash", coins=40)
    game.ana("buy_for_stash", ware="mule")
    with refused("too_dear"):
        game.ana("buy_for_stash", ware="cart")
    stash = game.table.stash
    assert (game["ana"].coins, stash.coins, [item.capacity for item in stash.items]) == (
        460,
        10,
        [50],
    )

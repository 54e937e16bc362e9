from dataclasses import replace

from palantir.rules.palantir.items import Item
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


def with_ten_arrows():
    arrows = Item(id="arrows", name="Arrows", count=10, price=20)
    return Game(hero("Ana", "mule", arrows), hero("Bo"))


def stacks(holder):
    return [(item.count, item.price) for item in holder.items if item.count]


def test_three_of_ten_arrows_go_with_their_share_of_the_price():
    game = with_ten_arrows()
    game.ana("give_item", item="arrows", to="bo", count=3)
    assert (stacks(game["ana"]), stacks(game["bo"])) == ([(7, 14)], [(3, 6)])
    with refused("too_large", field="count"):
        game.ana("give_item", item="arrows", to="bo", count=8)


def test_arrows_join_a_stack_of_the_same_and_take_no_more_room():
    game = with_ten_arrows()
    for count in (3, 7):
        game.ana("give_item", item="arrows", to="bo", count=count)
    assert (stacks(game["ana"]), stacks(game["bo"]), game["bo"].load) == ([], [(10, 20)], 1)


def test_spare_arrows_ride_on_the_mule_until_they_are_wanted():
    game = with_ten_arrows()
    game.ana("give_item", item="arrows", to="ana_mule", count=6)
    *_, spare = game["ana"].items
    game.ana("give_item", item=spare.id, to="ana", count=2)
    assert (game.item("arrows").count, game.item(spare.id).count, game["ana"].load) == (6, 4, 1)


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

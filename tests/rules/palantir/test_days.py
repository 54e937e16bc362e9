import pytest

from palantir.rules.palantir.items import Item, Kind
from palantir.rules.palantir.prompts import AskedRoll
from palantir.rules.palantir.terms import Period
from palantir.rules.party import Status
from tests.rules.palantir.cast import Game, hero, refused


def test_whoever_is_here_and_has_not_eaten_goes_hungry():
    game = Game(hero("Ana", "rations"), hero("Bo"), hero("Cy", status=Status.AWAY))
    game.ana("eat", "usage 3")
    with refused("already_fed"):
        game.ana("eat")
    with refused("no_rations"):
        game.bo("eat")
    game.gm("pass_days")
    assert ([each.hunger for each in game.table.heroes.values()], game.table.day) == ([0, 1, 0], 2)


def test_eating_rolls_the_usage_die_or_spends_one_and_ends_hunger():
    loaves = Item(id="loaves", name="Loaves", kind=Kind.RATIONS, count=2)
    game = Game(hero("Ana", "rations", hunger=2), hero("Bo", loaves, hunger=1))
    game.gm("feed_party", "usage 2")
    assert (game.item("ana_rations").usage, game.item("loaves").count) == (4, 1)
    assert [each.hunger for each in game.table.party] == [0, 0]


def test_the_stash_feeds_those_with_nothing_but_a_companions_pack_does_not():
    game = Game(hero("Ana", "rations"), hero("Bo"))
    with refused("not_yours"):
        game.bo("eat", item="ana_rations")
    game.ana("give_item", item="ana_rations", to="stash")
    game.bo("eat", "usage 1")
    assert game.item("ana_rations").usage == 4


@pytest.mark.parametrize(("dice", "left"), [("fate 10", 10), ("fate 2; countdown 1", 0)])
def test_from_the_third_day_of_hunger_a_failed_roll_fells_the_hero(dice, left):
    game = Game(hero())
    game.gm("pass_days", days=2)
    assert game.table.prompts == {}
    game.gm("pass_days")
    game.ana("answer_roll", dice, prompt=AskedRoll)
    assert (game.roll.check.attribute, game["ana"].endurance) == ("constitution", left)


def test_days_that_pass_at_once_make_every_roll_but_the_last():
    game = Game(hero())
    game.gm("pass_days", "fate 10; fate 10", days=5)
    assert len(game.waiting(AskedRoll)) == 1


def test_three_days_pass_and_everyone_eats_and_rests():
    game = Game(hero("Ana", "rations", endurance=1, hunger=1))
    game.gm("pass_days", "usage 6; usage 2; usage 3", days=3, meals="rations", resting=True)
    ana = game["ana"]
    assert (game.table.day, ana.endurance, ana.conditions, ana.items[0].usage) == (4, 10, [], 4)


@pytest.mark.parametrize(
    ("name", "args", "still_spent"),
    [
        ("start_period", {"period": "scene"}, ["session", "day", "long_rest"]),
        ("start_period", {"period": "session"}, ["day", "long_rest"]),
        ("pass_days", {}, ["session", "long_rest"]),
    ],
)
def test_a_day_and_a_session_renew_the_smaller_periods_but_not_each_other(name, args, still_spent):
    game = Game(hero(used={period.value: period for period in Period}))
    game.gm(name, **args)
    assert list(game["ana"].used) == still_spent


def test_a_partys_meal_tells_who_ate_whose_pack_ran_low_and_who_had_nothing():
    game = Game(hero("Ana", "rations"), hero("Bo", "rations"), hero("Cy"), hero("Di", fed=True))
    game.gm("feed_party", "usage 5; usage 1")
    assert game.kinds == ["party_eats", "pack_lighter", "nothing_to_eat"]
    assert game.told("party_eats")["names"] == ["Ana", "Bo"]
    assert (game.told("pack_lighter")["who"], game.told("pack_lighter")["left"]) == ("Bo", 4)
    assert game.told("nothing_to_eat")["names"] == ["Cy"]


def test_a_hero_shares_a_meal_with_a_hungry_companion():
    game = Game(hero("Ana", "rations"), hero("Bo", hunger=2))
    game.ana("share_meal", "usage 2", item="ana_rations", to="bo")
    assert (game["bo"].conditions, game["ana"].fed, game.item("ana_rations").usage) == (
        [],
        False,
        4,
    )
    with refused("already_fed"):
        game.ana("share_meal", item="ana_rations", to="bo")

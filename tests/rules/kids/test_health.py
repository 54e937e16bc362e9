from tests.rules.cast import refused
from tests.rules.kids.cast import Game, hero


def test_each_strength_test_is_harder_and_only_the_gm_confirms_a_death():
    game = Game(hero("Ana", hit_points=0))
    with refused("cannot_act"):
        game.ana("try_it", ability="climbing")
    for kind in ("held_on", "doomed"):
        game.gm("ask_struggle", hero="ana")
        game.ana("answer", "test 4 4")
        assert game.kinds == [kind]
    assert game["ana"].dying
    with refused("gm_only"):
        game.ana("set_status", status="dead")
    game.gm("set_status", hero="ana", status="dead")
    game.gm("sunrise", day=1)
    assert (game["ana"].status, game["ana"].hit_points) == ("dead", 0)


def test_medicine_gives_a_die_back_once_a_day_and_any_hit_point_ends_dying():
    game = Game(hero("Ana", medicine=1), hero("Bo", hit_points=0, struggles=2, doomed=True))
    game.gm("ask_struggle", hero="bo")
    game.ana("tend", "test 5 5", patient="bo")
    game.ana("tend", "test 4 5; healing 3", patient="bo")
    bo = game["bo"]
    assert (bo.hit_points, bo.struggles, bo.doomed, game.table.requests) == (3, 0, False, {})
    with refused("tended_today"):
        game.ana("tend", patient="bo")


def test_sunrise_restores_everything_and_a_double_tap_skips_no_day():
    game = Game(hero("Ana", spell="spark", hit_points=1, tended=True))
    game.ana("cast", "test 1 2", spell="spark", difficulty=2)
    game.gm("sunrise", day=1)
    assert game["ana"] == hero("Ana", spell="spark")
    with refused("already_answered"):
        game.gm("sunrise", day=1)

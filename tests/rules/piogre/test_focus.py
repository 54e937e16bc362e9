from tests.rules.cast import refused
from tests.rules.piogre.cast import Game, d, hero


def concentrating(*gifts, **how):
    game = Game(hero("Ana", *gifts), hero("Bo", endurance=2))
    game.start()
    game.ana("make_test", d(6, 1), focus="The stele", **how)
    return game


def test_a_concentration_needs_a_success():
    game = Game(hero())
    game.start()
    game.ana("make_test", d(2, 1), focus="The door")
    assert not game["ana"].focuses


def test_the_archaeologist_is_hit_in_the_third_round():
    game = concentrating(wear=True)
    game.next_round()
    game.next_round()
    assert game["ana"].focuses
    game.lose("ana")
    assert not game["ana"].focuses


def test_an_ordinary_task_gives_way_in_the_seventh_round():
    game = concentrating(wear=True)
    for _ in range(5):
        game.next_round()
    assert game["ana"].focuses
    game.next_round()
    assert ("worn_down" in game.kinds, game.table.fight.tracker.round) == (True, 7)
    assert not game["ana"].focuses


def test_wear_on_someone_follows_the_endurance_that_they_have_left():
    game = concentrating(wear=True, target="bo")
    game.lose("bo")
    game.next_round()
    assert "worn_down" in game.kinds


def test_focused_absorbs_so_many_losses_in_each_sequence():
    game = concentrating("focused:2")
    game.lose("ana")
    game.lose("ana", 2)
    assert game["ana"].focuses
    game.lose("ana")
    assert not game["ana"].focuses
    game.gm("end_fight")
    assert game["ana"].shrugged_off == 0


def test_one_at_a_time_or_two_for_a_multitasker():
    game = concentrating()
    game.next_round()
    with refused("focus_full"):
        game.ana("make_test", focus="The door")
    game.ana("let_go", held=game["ana"].focuses[0].id)
    game.ana("make_test", d(6, 1), focus="The door")

    game = concentrating("multitasker")
    game.next_round()
    game.ana("make_test", d(6, 1), focus="The door")
    assert len(game["ana"].focuses) == 2
    game.gm("end_fight")
    assert not game["ana"].focuses

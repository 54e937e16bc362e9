from tests.rules.palantir.cast import Game, hero, refused


def test_days_and_bravery_each_bring_long_work_a_day_closer():
    game = Game(hero())
    game.gm("begin_work", name="A boat", days=4)
    (work,) = game.table.long_actions
    game.ana("hasten_work", work=work)
    with refused("not_enough_bravery"):
        game.ana("hasten_work", work=work)
    game.gm("pass_days", days=5, meals="free")
    assert game.told("work_finished") == {"name": "A boat"}
    assert game.table.long_actions[work].done == 4
    game.gm("adjust_work", work=work, change="-1")
    assert not game.table.long_actions[work].finished
    game.gm("drop_work", work=work)
    assert game.table.long_actions == {}

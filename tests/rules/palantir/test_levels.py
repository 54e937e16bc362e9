from palantir.rules.palantir.levels import talents_on_offer
from tests.rules.palantir.cast import Game, hero, refused


def test_levels_that_are_due_are_taken_one_by_one_up_to_the_sixth():
    game = Game(hero(talents=("riposte", "enduring")))
    game.gm("grant_xp", amount=60, heroes="ana")
    totals = []
    for level in range(2, 7):
        talent = next(iter(talents_on_offer(game.table.house, game["ana"])), "")
        game.ana("level_up", level=level, attribute="strength", talent=talent)
        totals.append(len(game["ana"].talents))
    ana = game["ana"]
    assert totals == [3, 4, 4, 5, 6]
    assert (ana.scores["strength"], ana.xp, ana.level_due) == (5, 60, False)


def test_a_level_needs_its_xp_and_a_new_talent_and_is_taken_once():
    game = Game(hero(xp=4, talents=("riposte",)))
    choice = {"level": 2, "attribute": "mind", "talent": "enduring"}
    with refused("level_not_due", overridable=True):
        game.ana("level_up", **choice)
    game.gm("grant_xp", amount=20, heroes="ana")
    with refused("choose_a_talent"):
        game.ana("level_up", **choice | {"talent": "riposte"})
    game.ana("level_up", **choice)
    with refused("already_answered"):
        game.ana("level_up", **choice)


def test_a_gain_in_constitution_adds_endurance_and_a_loss_only_caps_it():
    game = Game(hero(xp=5, endurance=4))
    game.ana("level_up", level=2, attribute="constitution", talent="enduring")
    ana = game["ana"]
    assert (ana.endurance, ana.max_endurance, ana.capacity) == (7, 13, 12)
    game.gm("adjust", hero="ana", value="constitution", change="-1")
    assert (game["ana"].endurance, game["ana"].max_endurance) == (7, 10)

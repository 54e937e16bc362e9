from palantir.rules.palantir.turns import next_up
from tests.rules.palantir.cast import Game, group, hero, refused


def fight(first=None):
    game = Game(hero("Ana"), hero("Bo", level=2))
    (wolf,) = game.start("wolf", first=first)
    return game, wolf


def test_heroes_open_and_any_player_may_say_which():
    game, wolf = fight()
    assert next_up(game.table) == ["ana", "bo"]
    with refused("gm_only"):
        game.ana("hand_over", to=wolf)
    with refused("other_side_opens", overridable=True):
        game.gm("hand_over", to=wolf)
    game.ana("hand_over", to="bo")
    assert game.table.acting.id == "bo"


def test_whoever_acts_picks_someone_who_has_not():
    game, wolf = fight("ana")
    with refused("not_yours"):
        game.bo("hand_over", to="bo")
    game.ana("hand_over", to=wolf)
    with refused("has_acted"):
        game.gm("hand_over", to="ana")


def test_the_last_to_act_may_open_the_next_round():
    game, wolf = fight("ana")
    game.ana("hand_over", to=wolf)
    game.gm("hand_over", to="bo")
    game.bo("hand_over", to="bo")
    assert (game.table.fight.tracker.round, next_up(game.table)) == (2, ["ana", wolf])


def test_two_people_who_end_the_same_turn_end_it_once():
    game, wolf = fight("ana")
    turn = game.table.fight.tracker.turn
    game.ana("hand_over", to="bo", turn=turn)
    with refused("turn_over"):
        game.gm("hand_over", to=wolf, turn=turn)


def test_action_points_are_spent_on_ones_own_turn():
    game, _ = fight("bo")
    with refused("not_their_turn"):
        game.ana("other_action")
    game.bo("other_action", name="Opens the door")
    with refused("no_action_points"):
        game.bo("other_action", cost=2)
    assert game.table.action_points_left == 1


def test_the_gm_picks_when_the_one_acting_falls_and_the_fallen_are_skipped():
    game, wolf = fight("ana")
    game.gm("affect", "countdown 4", amount=10, targets="ana")
    assert (game.table.acting, next_up(game.table)) == (None, ["bo", wolf])
    with refused("gm_only"):
        game.bo("hand_over", to="bo")


def test_newcomers_and_the_revived_act_this_round():
    game, wolf = fight("ana")
    game.gm("affect", "countdown 4", amount=10, targets="bo")
    game.gm("set_condition", hero="bo", condition="unconscious", on=False)
    game.gm("reinforce", groups=[group("bear")])
    assert next_up(game.table) == ["bo", wolf, list(game.table.fight.foes)[1]]


def test_the_gm_can_grant_another_turn():
    game, wolf = fight(0)
    game.gm("grant_turn", who=wolf)
    game.gm("hand_over", to=wolf)
    assert (game.table.fight.tracker.round, next_up(game.table)) == (1, ["ana", "bo"])


def test_a_skipped_hero_loses_the_turn_but_still_burns():
    game, wolf = fight("ana")
    game.gm("add_ongoing_damage", who="bo", sides=6, damage_type="fire")
    game.gm("skip_turn", "damage 4", who="bo")
    assert (next_up(game.table), game["bo"].endurance) == ([wolf], 6)


def test_not_even_the_gm_hands_the_turn_to_a_hero_outside_the_fight():
    game, _ = fight("ana")
    game.gm("withdraw", who="bo")
    with refused("cannot_act", overridable=False):
        game.gm("hand_over", to="bo", override=True)

import pytest

from palantir.rules.piogre import actions, order, sight
from palantir.rules.piogre.editions import Edition
from palantir.rules.piogre.sheet import Wound
from tests.rules.cast import refused
from tests.rules.piogre.cast import Game, d, for_order, group, hero

HURT = (Wound("leg"),)


def left(game):
    points = actions.left(game.table.acting, game.table.fight.spent)
    return points.total, points.body, points.mind


def test_the_last_seat_in_the_coach_goes_to_the_higher_perception():
    game = Game(hero("Ana", "perception"))
    (rival,) = game.gather("swindler")
    game.gm("roll_order", d(4, 4), who=rival)
    with refused("order_unfinished"):
        game.gm("begin_sequence")
    game.ana("roll_order", d(4, 2))
    game.gm("begin_sequence")
    assert (game.table.fight.scores, game.acting) == ({rival: 4, "ana": 5}, "ana")


def test_quick_moves_up_one_place_and_whoever_cannot_test_goes_last():
    crippled = hero("Di", "quick", body=1, wounds=HURT)
    game = Game(crippled, hero("Ana", "quick"), hero("Bo"), hero("Cy"))
    game.gather()
    game.gm("roll_order", for_order(1, 4, 6), who=["ana", "bo", "cy"])
    assert game.table.fight.order == ("cy", "ana", "bo", "di")


def test_the_gm_settles_a_tie():
    game = Game(hero(), hero("Bo"))
    game.gather()
    game.gm("roll_order", for_order(3, 3), who=["ana", "bo"])
    assert order.tied(game.table.fight) == {"ana", "bo"}
    game.gm("move_up", who="bo")
    game.gm("begin_sequence")
    assert game.acting == "bo"


def test_turns_follow_the_order_pass_over_the_fallen_and_happen_once():
    game = Game(hero(), hero("Bo", "unconscious"))
    (bandit,) = game.start("bandit")
    first = game.table.fight.tracker.turn
    game.ana("end_turn")
    with refused("turn_over"):
        game.gm("end_turn", turn=first)
    with refused("not_yours"):
        game.ana("end_turn")
    assert game.acting == bandit
    game.gm("end_turn")
    assert (game.acting, game.table.fight.tracker.round) == ("ana", 2)


def test_a_boss_can_act_twice():
    game = Game(hero())
    (troll,) = game.start("troll")
    game.gm("grant_turn", who=troll)
    game.ana("end_turn")
    game.gm("end_turn")
    assert (game.acting, game.table.fight.tracker.round) == (troll, 1)


def test_the_books_turn_run_strike_and_strike_hard():
    game = Game(hero("Ana", "combat:melee", body=2, mind=1))
    (bandit,) = game.start("bandit")
    game.ana("act", action="move")
    game.ana("make_test", d(3, 1), skill="combat:melee", target=bandit, intentions="powerful")
    assert (left(game), game["ana"].endurance, game[bandit].endurance) == ((0, 0, 0), 6, 4)
    with refused("one_test"):
        game.ana("make_test")
    game.ana("act", action="neutral")
    assert game["ana"].endurance == 5
    game.next_round()
    assert left(game) == (3, 2, 1)


@pytest.mark.parametrize("then", [("body", "body"), ("body", "mind")])
def test_a_neutral_action_takes_whichever_point_is_not_needed_later(then):
    game = Game(hero(body=2, mind=1))
    game.start()
    for action in ("neutral", *then):
        game.ana("act", action=action)
    assert game["ana"].endurance == 6


def test_a_point_of_the_wrong_type_pays_for_nothing():
    game = Game(hero(body=3, mind=0))
    game.start()
    game.ana("make_test", d(4, 1), skill="persuasion")
    assert (game["ana"].endurance, left(game)) == (5, (3, 3, 0))


def test_whoever_knocks_themselves_out_ends_their_turn():
    game = Game(hero(body=0, mind=3, endurance=0), hero("Bo"))
    game.start()
    game.ana("act", action="move")
    assert (game["ana"].unconscious, game.acting) == (True, "bo")


@pytest.mark.parametrize(
    ("gifts", "wounds", "points"),
    [
        ((), HURT, (1, 1)),
        (("frozen",), HURT, (0, 1)),
        (("tired:1",), (), (2, 1)),
        (("tired:2",), (), (1, 1)),
        (("tired:3",), (), (1, 1)),
        (("tired:4",), (), (0, 1)),
        (("tired:4",), HURT, (0, 0)),
    ],
)
def test_what_takes_action_points_takes_body_first(gifts, wounds, points):
    assert hero("Ana", *gifts, wounds=wounds).action_points == points


def test_the_last_two_steps_of_tiredness():
    steps = [hero("Ana", f"tired:{step}") for step in (4, 5, 6)]
    assert [each.can_test for each in steps] == [True, False, False]
    assert [each.unconscious for each in steps] == [False, False, True]


def test_both_hands_give_the_ambidextrous_swiftness_for_nothing():
    game = Game(hero("Ana", "ambidextrous"))
    game.start()
    game.ana("make_test", d(4, 1), skill="athletics", both_hands=True)
    assert (game.roll.check.priced, game.roll.succeeded) == ([("swift", True)], True)
    assert left(game) == (2, 1, 1)


def test_restraint_and_paralysis():
    game = Game(hero("Ana", "restrained"), hero("Bo", "paralysed"))
    game.start()
    with refused("held_by"):
        game.ana("act", action="move")
    game.ana("act", action="body")
    game.ana("end_turn")
    with refused("held_by"):
        game.bo("make_test", skill="athletics")
    game.bo("make_test", d(4, 1), skill="persuasion")


def test_out_of_turn_a_player_tests_only_when_asked_and_pays_nothing():
    game = Game(hero(), hero("Bo"))
    game.start()
    with refused("not_their_turn"):
        game.bo("make_test")
    game.gm("ask_test", heroes=["bo"])
    game.bo("answer", d(4, 1))
    assert left(game) == (3, 2, 1)


def test_fire_bites_as_a_turn_ends_and_a_troll_regrows_as_its_own_begins():
    game = Game(hero())
    (troll,) = game.start("troll")
    game.gm("add_trait", who=troll, kind="burning")
    game.gm("add_trait", who=troll, kind="burning")
    game.next_round()
    assert game[troll].endurance == 3
    game.ana("end_turn")
    assert game[troll].endurance == 4


def test_an_adversary_falls_at_its_first_wound_unless_it_is_not_fragile():
    game = Game(hero())
    bandit, troll = game.start("bandit", "troll")
    game.gm("hurt", victims=[bandit, troll], amount=7)
    assert (game[bandit].able, game[troll].able) == (False, True)


def test_a_hidden_adversary_shows_in_nothing_until_it_is_revealed_and_rolls():
    game = Game(hero(), hero("Bo"))
    game.start("bandit")
    before = sight.public(game.table)
    game.gm("reinforce", groups=[group("bandit", hidden=True)])
    lurker = list(game.table.foes)[-1]
    game.lose(lurker)
    assert (game.public, sight.public(game.table)) == ([], before)
    with refused("gone"):
        game.ana("make_test", target=lurker)

    game.gm("reveal", foe=lurker)
    game.gm("roll_order", d(5, 1), who=lurker)
    assert game[lurker].name["en"] == "Bandit 2"
    assert (game.table.fight.order.index(lurker), game.acting) == (2, "ana")


def test_the_core_edition_has_free_initiative():
    game = Game(hero(), hero("Bo"), edition=Edition.CORE)
    (wolf,) = game.gather("wolf")
    game.bo("end_turn", to="bo")
    game.bo("end_turn", to=wolf)
    with refused("has_acted"):
        game.gm("end_turn", to="bo")
    game.gm("end_turn", to="ana")
    game.ana("end_turn", to="ana")
    assert (game.acting, game.table.fight.tracker.round) == ("ana", 2)
    with refused("end_the_fight_first"):
        game.gm("set_edition", edition="full")


def test_only_someone_behind_an_equal_score_has_a_tie_to_settle():
    game = Game(hero("Ana"), hero("Bo"))
    (bandit,) = game.gather("bandit")
    game.gm("roll_order", for_order(5, 3, 5), who=["ana", "bo", bandit])
    fight = game.table.fight
    assert [id_ for id_ in fight.order if order.ties_with_previous(fight, id_)] == [bandit]

from palantir.rules.initiative import Tracker

ALL = ["ana", "bo", "wolf"]


def after(*turns):
    tracker = Tracker(turn="start")
    for who in turns:
        tracker.begin(who, f"turn_{who}")
    return tracker


def test_the_choice_is_among_those_who_have_not_acted():
    assert after("bo").choices(ALL) == ["ana", "wolf"]


def test_once_all_have_acted_anyone_may_open_the_next_round():
    tracker = after(*ALL)
    assert (tracker.waiting(ALL), tracker.choices(ALL)) == ([], ALL)
    tracker.next_round()
    assert (tracker.round, tracker.waiting(ALL)) == (2, ALL)


def test_a_turn_granted_ahead_of_time_makes_two():
    tracker = after()
    tracker.grant_turn("wolf")
    tracker.use_turn("wolf")
    assert "wolf" in tracker.waiting(ALL)
    tracker.use_turn("wolf")
    assert "wolf" not in tracker.waiting(ALL)

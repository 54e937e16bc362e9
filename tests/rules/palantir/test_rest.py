import pytest

from palantir.rules.palantir.hero import Consciousness
from palantir.rules.party import Status
from tests.rules.palantir.cast import Game, hero, refused


def tired(**ana):
    return Game(hero("Ana", **{"constitution": 2, "endurance": 1} | ana))


@pytest.mark.parametrize(
    ("length", "dice", "now"), [("short_rest", "healing 3", 6), ("long_rest", "", 16)]
)
def test_each_rest_is_once_a_day_and_restores_no_bravery(length, dice, now):
    game = tired(bravery=0)
    game.ana("rest", dice, length=length)
    assert (game["ana"].endurance, game["ana"].bravery) == (now, 0)
    with refused(f"{length}_taken", overridable=True):
        game.ana("rest", length=length)
    game.gm("pass_days", meals="free")
    game["ana"].endurance = 1
    game.ana("rest", dice, length=length)
    assert game.kinds == [length]


@pytest.mark.parametrize("ailment", [{"wounded": True}, {"hunger": 1}, {"poisoned": True}])
def test_the_ailing_get_no_short_rest_and_a_poor_long_one(ailment):
    game = tired(**ailment)
    with refused("too_ill_to_rest"):
        game.ana("rest", length="short_rest")
    game.ana("rest", "healing 3", length="long_rest")
    assert (game["ana"].endurance, len(game["ana"].conditions)) == (6, 1)


@pytest.mark.parametrize(("exhaustion", "left"), [("until_rest", []), ("imposed", ["exhausted"])])
def test_a_long_rest_wakes_the_stable_and_ends_last_hopes_exhaustion(exhaustion, left):
    game = tired(endurance=0, consciousness=Consciousness.STABLE, exhaustion=exhaustion)
    game.ana("rest", length="long_rest")
    assert game["ana"].conditions == left


def test_nobody_rests_in_a_fight():
    game = tired()
    game.start("wolf")
    with refused("rest_in_fight"):
        game.ana("rest", length="short_rest")


def test_the_party_is_told_who_rested_and_why_not():
    game = Game(
        hero("Ana", endurance=1),
        hero("Bo"),
        hero("Cy", wounded=True),
        hero("Di", consciousness=Consciousness.DYING, countdown=2),
        hero("Ed", status=Status.AWAY, endurance=1),
    )
    game.gm("rest_party", "healing 2", length="short_rest")
    assert [event.data.get("reason", event.kind) for event in game.events[1:]] == [
        "short_rest",
        "needs_no_rest",
        "too_ill_to_rest",
        "stabilise_first",
    ]


def test_at_full_endurance_no_die_is_rolled_and_no_short_rest_wasted():
    game = Game(hero())
    with refused("needs_no_rest"):
        game.ana("rest", length="short_rest")
    game["ana"].hunger = 1
    game.ana("rest", length="long_rest")
    assert game.kinds == ["rested_unhurt"]

from fractions import Fraction
from itertools import product

import icepool
import pytest

from palantir.rules.piogre.checks import THROWS, Check, Modifier, Roll
from palantir.rules.piogre.editions import Edition
from palantir.rules.piogre.terms import Intention
from tests.rules.cast import refused
from tests.rules.piogre.cast import Game, d, hero

CORE, FULL = Edition
PRECISE = (Intention.PRECISE,)


def result(ana, dice, edition=FULL, **args):
    game = Game(ana, edition=edition)
    game.ana("make_test", dice, **args)
    return game.roll.result


@pytest.mark.parametrize(
    ("edition", "difficulty", "dice", "expected"),
    [
        (CORE, 4, d(4, 1), "success"),
        (CORE, 3, d(3, 3), "success"),
        (FULL, 3, d(3, 3), "critical_failure"),
        (FULL, 6, d(4, 4), "critical_success"),
        (CORE, 6, d(4, 4), "failure"),
        (CORE, 9, d(6, 6), "critical_success"),
        (CORE, 1, d(1, 1), "critical_failure"),
        (FULL, 4, d(3, 6), "failure"),
    ],
)
def test_the_main_die_decides_unless_there_is_a_critical(edition, difficulty, dice, expected):
    assert result(hero(), dice, edition, difficulty=difficulty) == expected


@pytest.mark.parametrize(("edition", "heroism"), [(FULL, 2), (CORE, 1)])
def test_a_critical_success_gives_heroism_in_the_full_edition(edition, heroism):
    game = Game(hero(), edition=edition)
    game.ana("make_test", d(6, 6), difficulty=6)
    assert game["ana"].heroism == heroism


@pytest.mark.parametrize("edition", Edition)
def test_a_skill_is_added_and_a_missing_one_is_as_hard_as_its_kind(edition):
    climber = hero("Ana", "athletics")
    assert result(climber, d(4, 2), edition, skill="athletics", difficulty=5) == "success"
    assert result(hero(), d(4, 2), edition, skill="athletics", difficulty=5) == "failure"
    assert result(hero(), d(6, 3), edition, skill="athletics") == "success"
    assert result(hero(), d(6, 3), edition, skill="lockpicking") == "failure"
    with refused("initiates_only", overridable=True):
        result(hero(), "", edition, skill="divination")


def test_a_skill_counts_only_in_its_domain_however_that_is_spelt():
    smith = hero("Ana", "craft:FORGE")
    assert result(smith, d(3, 2), skill="craft:smithing") == "success"
    assert result(smith, d(6, 3), skill="craft:baking") == "failure"


@pytest.mark.parametrize(
    ("edition", "at", "expected"), [(FULL, 5, "success"), (CORE, 6, "failure")]
)
def test_the_apple_shot(edition, at, expected):
    game = Game(hero(instincts=PRECISE), edition=edition)
    game.ana("make_test", d(5, 1), intentions=["precise", "precise"])
    assert (game.roll.check.difficulty, game.roll.result) == (at, expected)


def test_intentions_take_the_difficulty_past_six_and_tiredness_silences_instinct():
    game = Game(hero("Ana", "tired", instincts=PRECISE))
    game.ana("make_test", d(6, 1), difficulty=6, intentions=["precise", "swift"])
    assert (game.roll.check.difficulty, game.roll.result) == (8, "failure")


def test_advantages_and_disadvantages_cancel_one_for_one():
    scholar = hero("Ana", "knowledge:Locks")
    lock = {"skill": "lockpicking", "knowledge": "knowledge:locks"}
    assert result(scholar, d(2, 5), **lock) == "failure"
    assert result(scholar, d(5, 2), **lock) == "success"
    assert result(scholar, d(2, 5), **lock, edge=1) == "success"
    assert result(hero(), d(5, 2), **lock) == "failure"


def test_an_advantage_is_worth_the_books_0_972():
    def mean(edge):
        check = Check(full=True, modifiers=(Modifier("gm", edge),))
        return Fraction(sum(Roll(check, faces).main for faces in THROWS), 36)

    assert mean(1) - mean(0) == mean(0) - mean(-1) == Fraction(35, 36)


def test_chances_agree_with_icepool():
    d6 = icepool.d6
    doubles = {True: ((4, 5, 6), (1, 2, 3)), False: ((6,), (1,))}
    for full, edge, points, difficulty in product(doubles, (-2, -1, 0, 1), range(3), range(2, 10)):
        good, bad = doubles[full]
        main = icepool.highest(d6, d6) if edge > 0 else icepool.lowest(d6, d6) if edge else d6
        plain = main.probability(">=", difficulty - points)
        rescued = sum(face + points < difficulty for face in good)
        spoilt = sum(face + points >= difficulty for face in bad)

        check = Check(full=full, points=points, base=difficulty, modifiers=(Modifier("gm", edge),))
        assert check.chance == plain + Fraction(rescued - spoilt, 36)


def test_heroism_succeeds_without_dice():
    game = Game(hero())
    game.ana("make_test", difficulty=6, heroic=True)
    assert (game.roll.result, game["ana"].heroism) == ("success", 0)
    with refused("no_heroism"):
        game.ana("make_test", heroic=True)


def test_heroism_cancels_a_disadvantage_and_then_the_dice_decide():
    game = Game(hero(heroism=2))
    game.ana("make_test", d(6, 3), skill="lockpicking", heroic=True)
    assert game.roll.succeeded
    with refused("heroism_wasted"):
        game.ana("make_test", skill="lockpicking", edge=-1, heroic=True)
    game.ana("make_test", d(3, 6), skill="lockpicking", heroic=True)
    assert (game.roll.succeeded, game["ana"].heroism) == (False, 0)


def test_the_core_edition_has_no_heroism():
    assert result(hero(), d(1, 2), CORE, heroic=True) == "failure"


@pytest.mark.parametrize(
    ("gift", "ticked", "balance"),
    [
        ("blinded", {}, -1),
        ("blinded", {"sightless": True}, 0),
        ("blinded", {"dark": True}, -1),
        ("deaf", {}, 0),
        ("deaf", {"by_ear": True}, -1),
        ("nimble", {"dark": True}, -1),
        ("night_sighted", {"dark": True}, 0),
        ("hidden", {}, 0),
        ("hidden", {"target": "bo"}, 1),
    ],
)
def test_senses_and_hiding(gift, ticked, balance):
    game = Game(hero("Ana", gift), hero("Bo"))
    game.ana("make_test", d(3, 4), **ticked)
    assert game.roll.check.balance == balance


def test_what_was_ticked_for_someone_else_does_not_count():
    assert result(hero(), d(4, 1), of="bo", difficulty=6, heroic=True) == "success"


def test_the_gm_asks_and_the_player_adds_intentions_but_cannot_lower_the_difficulty():
    game = Game(hero("Ana", "combat:melee"), hero("Bo"))
    game.gm("ask_test", heroes=["ana"], skill="combat", difficulty=5, edge=1)
    with refused("not_yours"):
        game.bo("answer")
    game.ana("answer", d(2, 5), difficulty=3, intentions="swift")
    assert (game.roll.check.difficulty, game.roll.total) == (6, 6)
    assert not game.table.requests


def test_a_request_is_withdrawn_when_its_hero_can_no_longer_answer():
    game = Game(hero())
    game.gm("ask_test", heroes=["ana"])
    game.ana("add_trait", kind="unconscious")
    assert not game.table.requests


def test_a_secret_test_tells_the_players_nothing_and_changes_nothing():
    game = Game(hero())
    before = game.table
    game.gm("ask_test", d(6, 6), heroes=["ana"], skill="perception", secretly=True)
    assert (game.roll.result, game.public, game.table) == ("critical_success", [], before)

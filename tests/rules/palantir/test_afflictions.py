import pytest

from palantir.rules.palantir.effects import Does, Effect
from palantir.rules.palantir.prompts import AskedRoll, Defence
from tests.rules.palantir.cast import Game, beast, hero, refused


@pytest.mark.parametrize(
    ("typed", "dice", "rounds"), [("", "", None), ("3", "", 3), ("1d4", "rounds 2", 2)]
)
def test_a_condition_lasts_a_number_of_rounds_a_roll_or_until_ended(typed, dice, rounds):
    game = Game(hero())
    game.ana("add_condition", dice, who="ana", name="Paralysed", rounds=typed)
    assert [each.rounds for each in game["ana"].afflictions] == [rounds]


@pytest.mark.parametrize(("typed", "reason"), [("0", "out_of_range"), ("soon", "not_a_length")])
def test_other_lengths_are_refused(typed, reason):
    with refused(reason, field="rounds"):
        Game(hero()).ana("add_condition", who="ana", name="Paralysed", rounds=typed)


def test_nobody_burns_twice_at_once():
    game = Game(hero())
    game.gm("expose", peril="fire", severity="serious", heroes="ana")
    game.ana("answer_roll", "fate 10; damage 3", prompt=AskedRoll)
    game.gm("add_ongoing_damage", who="ana", sides=8, damage_type="fire")
    assert [each.usage for each in game["ana"].afflictions] == [8]


def test_a_full_list_refuses_more_but_never_blocks_a_defence():
    game = Game(hero())
    for number in range(50):
        game.ana("add_condition", who="ana", name=f"Curse {number}")
    with refused("too_many"):
        game.ana("add_condition", who="ana", name="One more")
    (foe,) = game.start(beast(Effect(Does.INFLICT, label="Held")), first=0)
    game.gm("creature_attack", foe=foe, target="ana")
    game.ana("defend", "fate 2", prompt=Defence, way="dodge")
    assert (len(game["ana"].afflictions), game["ana"].afflictions[-1].name) == (50, "Held")

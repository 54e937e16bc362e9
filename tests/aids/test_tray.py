from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from palantir.rules import aid, tray
from palantir.rules.refusal import Refusal
from palantir.rules.step import Actor, Command
from palantir.wording.aids import TRAY
from tests.play.cast import text_of


class Faces:
    def __init__(self, faces):
        self.faces = iter(faces)

    def roll(self, dice, who):
        return [min(die.sides, next(self.faces)) for die in dice]


def roll(expression, faces):
    order, alice = Command("roll_dice", {"expression": expression}), Actor("a", is_gm=False)
    (event,) = aid.step(tray.command, {"a": "Alice"}, alice, order, Faces(faces), str).events
    return event


@pytest.mark.parametrize(
    ("expression", "faces", "total"),
    [
        ("1D20 + 4", [11], 15),
        ("d6", [5], 5),
        ("2d6−1", [3, 4], 6),
        ("1d4-3", [1], -2),
        ("2d6 + 1d4 - d8 + 2", [6, 5, 4, 7], 10),
        ("4d6kh3", [2, 6, 1, 5], 13),
        ("2d20kl1", [17, 4], 4),
        ("3d6×10", [1, 2, 3], 60),
        ("d%", [73], 73),
    ],
)
def test_a_sum_rolls_as_written(expression, faces, total):
    event = roll(expression, faces)

    assert event.data["total"] == total
    assert sorted(face for each in event.data["thrown"] for face in each.faces) == sorted(faces)


@pytest.mark.parametrize(
    ("expression", "face", "said"),
    [
        ("Δ8", 3, "Δ8: it holds"),
        ("∆ 8", 2, "down to Δ6"),
        ("ud4", 1, "none left"),
        ("4-sur-6", 4, "is lucky"),
        ("4 in 6", 5, "out of luck"),
    ],
)
def test_usage_dice_and_luck_rolls(expression, face, said):
    event = roll(expression, [face])

    assert said in TRAY.event(event.kind, event.data)


@pytest.mark.parametrize(
    ("expression", "reason"),
    [
        ("2d", "not_an_expression"),
        ("7", "not_an_expression"),
        ("d6+", "not_an_expression"),
        ("d0", "dice_faces"),
        ("9999d6", "dice_count"),
        ("60d6+60d6", "dice_count"),
        ("2d6kh3", "keeps_too_many"),
        ("Δ7", "not_a_usage_die"),
        ("7-sur-6", "not_luck"),
    ],
)
def test_what_cannot_be_rolled_is_refused_with_the_reason(expression, reason):
    with pytest.raises(Refusal) as refused:
        roll(expression, count(1))

    assert (refused.value.reason, refused.value.field) == (reason, "expression")


@given(st.text("0123456789dDkhl+-−x%Δ surin", max_size=14) | st.text())
def test_any_text_gives_a_roll_or_a_refusal_that_has_words(expression):
    try:
        event = roll(expression, count(1))
        assert TRAY.event(event.kind, event.data).startswith("<b>Alice</b>")
    except Refusal as refusal:
        assert TRAY.refusal(refusal.reason, refusal.details)


def test_everyone_sees_a_roll_unless_it_is_secret(table, dice):
    dice("tray 3 4; tray 17")
    table.tap(table.alice, "roll_dice", expression="2d6")
    table.tap(table.alice, "roll_dice", expression="d20", secret=1)

    seen = {seat: text_of(table.look(seat)) for seat in (table.gwen, table.alice, table.bruno)}

    assert all("Alice rolls 2d6: 7" in text for text in seen.values())
    assert [("d20: 17" in text) for text in seen.values()] == [True, True, False]


def test_the_tray_takes_real_dice(table):
    table.tap(table.alice, "roll_dice", expression="d8+1", own_dice=1)
    asked = table.alice.wanted_dice

    table.tap(table.gwen, "adjust", hero=table.ana, value="endurance", change="-1")
    answer = table.tap(table.alice, "give_dice", prompt=asked.id, die_0=8)

    assert "Alice rolls d8+1: 9" in text_of(answer)

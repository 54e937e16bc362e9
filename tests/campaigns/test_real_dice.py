import pytest

from palantir.campaigns.models import WantedDice
from tests.play.cast import Evening, text_of


@pytest.fixture
def table(db):
    """Ana, whose player prefers real dice, has attacked the wolf."""
    table = Evening()
    (table.wolf,) = table.start("wolf")
    table.tap(table.alice, "prefer_dice", real=1)
    table.tap(table.alice, "hand_over", turn=table.turn, to=table.ana)
    sword = table.item(table.ana, "Sword").id
    table.tap(
        table.alice, "attack", hero=table.ana, target=table.wolf, weapon=sword, turn=table.turn
    )
    return table


def faces(*values):
    return {"prompt": WantedDice.objects.get().id} | {f"die_{n}": v for n, v in enumerate(values)}


def wolf(table):
    return table.state.fight.foes[table.wolf]


def test_each_handful_is_asked_for_in_turn_and_nothing_changes_until_the_last(table):
    assert "Fate die · d12" in text_of(table.look(table.alice, "sheet", table.ana))
    assert "Fate die" not in text_of(table.look(table.bruno))

    answer = table.tap(table.alice, "give_dice", **faces(7, 3, 4))
    assert "Damage · d6" in text_of(answer)
    assert (wolf(table).endurance, table.state.action_points_left) == (10, 1)

    table.tap(table.alice, "give_dice", **faces(4))
    assert (wolf(table).endurance, table.state.action_points_left) == (6, 0)
    assert not WantedDice.objects.exists()


def test_a_retried_answer_is_not_taken_for_the_next_handful(table):
    hit = faces(7, 3, 4)
    table.tap(table.alice, "give_dice", key="one-single-tap", **hit)
    table.tap(table.alice, "give_dice", key="one-single-tap", **hit)

    assert WantedDice.objects.get().wanted == [{"sides": 6, "role": "damage"}]


@pytest.mark.parametrize("face", [0, 13, "", "x", "1.0", "٧"])
def test_an_impossible_face_is_refused_and_the_question_stays(table, face):
    told = table.refusal(table.alice, "give_dice", **faces(face, 3, 4))

    assert told == "It must be from 1 to 12."
    assert WantedDice.objects.exists()


def test_the_gm_can_answer_and_another_player_cannot(table):
    assert table.refusal(table.bruno, "give_dice", **faces(12, 1, 1))

    table.tap(table.gwen, "give_dice", **faces(7, 3, 4))
    table.tap(table.gwen, "give_dice", **faces(1))

    assert wolf(table).endurance == 9


def test_the_app_can_roll_the_rest(table, dice):
    table.tap(table.alice, "give_dice", **faces(7, 3, 4))
    dice("damage 2")

    table.tap(table.alice, "give_dice", app=1, **faces())

    assert wolf(table).endurance == 8


def test_the_question_is_withdrawn_when_its_command_no_longer_applies(table):
    table.tap(table.gwen, "adjust", hero=table.bo, value="coins", change="+1")
    assert WantedDice.objects.exists()

    table.tap(table.gwen, "hand_over", turn=table.turn, to=table.bo)
    assert not WantedDice.objects.exists()


def test_the_question_follows_the_state_of_the_moment(table):
    table.tap(table.gwen, "set_condition", hero=table.ana, condition="wounded", on=1)

    roles = [die["role"] for die in WantedDice.objects.get().wanted]
    assert roles == ["fate", "fate", "bravery", "bravery", "malus"]


def test_cancelling_spends_nothing(table):
    table.tap(table.alice, "cancel_dice", **faces())

    assert not WantedDice.objects.exists()
    assert table.state.action_points_left == 1


def test_a_usage_die_is_asked_for_with_the_name_of_its_owner(table):
    page = table.tap(table.gwen, "use_item", item=table.item(table.bo, "Arrows").id, own_dice=1)
    assert "Bo, Arrows" in text_of(page)

import pytest

from palantir.campaigns import journal
from palantir.rules.palantir.prompts import Defence, HeldRoll
from tests.play.cast import Evening, text_of
from tests.rules.palantir.cast import group


@pytest.fixture
def table(db):
    return Evening()


def change(table, seat, hero, value, amount):
    table.tap(seat, "adjust", hero=hero, value=value, change=amount)
    return table.last


def test_a_player_undoes_their_own_last_change(table):
    entry = change(table, table.alice, table.ana, "endurance", "-5")
    change(table, table.bruno, table.bo, "endurance", "-2")

    answer = table.tap(table.alice, "undo", entry=entry)

    assert (table.hero(table.ana).endurance, table.hero(table.bo).endurance) == (16, 8)
    assert "Undone by Alice" in text_of(answer)


def test_a_player_undoes_neither_a_roll_nor_another_seats_change(table, dice):
    theirs = change(table, table.bruno, table.bo, "endurance", "-2")
    dice("fate 1")
    table.tap(table.alice, "roll_attribute", hero=table.ana, attribute="mind")

    for entry in (theirs, table.last):
        assert table.refusal(table.alice, "undo", entry=entry) == "Only the GM can undo that now."


def test_an_undone_roll_stays_visible_and_gives_its_xp_back(table, dice):
    dice("fate 1")
    table.tap(table.alice, "roll_attribute", hero=table.ana, attribute="mind")
    assert table.hero(table.ana).xp == 1

    table.tap(table.gwen, "undo", entry=table.last)

    page = table.look(table.bruno)
    assert table.hero(table.ana).xp == 0
    assert 'class="entry undone"' in page.text
    assert "Critical failure" in text_of(page)


def test_an_undo_names_the_later_entry_that_stands_in_its_way(table):
    first = change(table, table.gwen, table.ana, "endurance", "-5")
    second = change(table, table.gwen, table.ana, "endurance", "-2")

    told = table.refusal(table.gwen, "undo", entry=first)
    table.tap(table.gwen, "undo", entry=second)
    table.tap(table.gwen, "undo", entry=first)

    assert told == "First undo what came after it: Ana loses 2 endurance."
    assert table.hero(table.ana).endurance == 16


def test_an_entry_is_undone_once(table):
    entry = change(table, table.gwen, table.ana, "endurance", "-5")
    table.tap(table.gwen, "undo", entry=entry)

    assert table.refusal(table.gwen, "undo", entry=entry) == "That has already been undone."


def test_undoing_out_of_order_cannot_give_a_third_hand(table):
    table.tap(table.alice, "buy", hero=table.ana, ware="axe", free=1)
    table.tap(table.alice, "unequip", item=table.item(table.ana, "Sword").id)
    put_away = table.last
    table.tap(table.alice, "equip", item=table.item(table.ana, "Axe").id)

    assert "takes Axe in hand" in table.refusal(table.gwen, "undo", entry=put_away)


def test_an_arrival_cannot_be_undone_under_someone_who_has_since_acted(table):
    table.start("wolf")
    *_, bear = table.muster("reinforce", "bear")
    arrival = table.last
    table.tap(table.gwen, "hand_over", turn=table.turn, to=bear, override=1)

    assert "First undo" in table.refusal(table.gwen, "undo", entry=arrival)


def test_a_hidden_arrival_does_not_get_in_a_players_way(table):
    table.start("wolf")
    table.tap(table.alice, "hand_over", turn=table.turn, to=table.ana)
    mine = table.last
    table.muster("reinforce", group("dragon", hidden=True))

    table.tap(table.alice, "undo", entry=mine)

    assert table.state.acting is None


def test_saved_rows_expire_and_the_events_stay(table):
    entry = change(table, table.gwen, table.ana, "endurance", "-5")
    journal.expire(table.campaign.id)

    assert table.refusal(table.gwen, "undo", entry=entry) == "That can no longer be undone."
    assert "Ana loses 5 endurance" in text_of(table.look(table.gwen))


def bitten(table):
    (wolf,) = table.start("wolf")
    table.tap(table.gwen, "hand_over", turn=table.turn, to=wolf, override=1)
    table.tap(table.gwen, "creature_attack", turn=table.turn, foe=wolf, target=table.ana)
    return table.state.waiting_on(Defence)[0].id


def test_the_gm_amends_an_accepted_roll_and_its_dice_are_kept(table, dice):
    dice("fate 6, bravery 3")
    table.tap(table.alice, "defend", prompt=bitten(table), way="dodge")
    roll = table.last
    table.tap(table.alice, "accept_roll", prompt=table.state.waiting_on(HeldRoll)[0].id)
    assert table.hero(table.ana).endurance == 11

    dice("fate 9")
    answer = table.tap(table.gwen, "amend", entry=roll, amended=1)

    kept = table.campaign.entries.latest("id").events[1]["data"]["roll"]
    assert (kept["fate"], kept["bravery"]) == ([6, 9], [3])
    assert table.hero(table.ana).endurance == 16
    assert "Amended by the GM" in text_of(answer)


def test_an_amended_threshold_rolls_nothing_new(table, dice):
    dice("fate 10, bravery 2")
    table.tap(table.alice, "defend", prompt=bitten(table), way="dodge")

    table.tap(table.gwen, "amend", entry=table.last, amended_threshold=20)

    assert table.hero(table.ana).endurance == 11


def test_only_the_gm_amends(table, dice):
    roll = {"hero": table.ana, "attribute": "mind"}
    dice("fate 2")
    table.tap(table.alice, "roll_attribute", **roll)

    assert "Only the GM" in table.refusal(table.alice, "amend", entry=table.last, amended=1)
    assert "Only the GM" in table.refusal(table.alice, "roll_attribute", amended=1, **roll)


def test_a_roll_that_an_amendment_would_not_change_is_left_alone(table, dice):
    change(table, table.alice, table.ana, "endurance", "-5")
    dice("healing 3")
    table.tap(table.alice, "rest", hero=table.ana, length="short_rest")

    assert "would change nothing" in table.refusal(table.gwen, "amend", entry=table.last, amended=1)

"""What goes wrong in other combat trackers."""

import re

import pytest
from django.test import Client

from palantir.campaigns import links
from palantir.campaigns.ids import new_id
from tests.play.cast import Evening, text_of
from tests.rules.palantir.cast import group

pytestmark = pytest.mark.django_db

WOLVES = [f"Wolf {number}" for number in range(1, 6)]


@pytest.fixture
def table():
    evening = Evening()
    links.set_table_link(by=evening.gwen, active=True)
    evening.campaign.refresh_from_db()
    return evening


def television(table):
    return Client().get(f"/table/{table.campaign.table_token}")


def wolves_on(response):
    return re.findall(r'class="name grow">(Wolf[^<]*)', response.content.decode())


def test_identical_wolves_keep_one_order_on_every_screen(table):
    wolves = table.start(group("wolf", 5))
    for command, args in [
        ("affect", {"targets": wolves[1], "amount": 3}),
        ("hand_over", {"turn": table.turn, "to": wolves[3], "override": 1}),
        ("affect", {"targets": wolves[0], "amount": 30}),
        ("undo", None),
    ]:
        table.tap(table.gwen, command, **args or {"entry": table.last})
        screens = [table.look(table.gwen, "fight"), table.look(table.bruno, "fight")]
        assert [wolves_on(each) for each in (*screens, television(table))] == [WOLVES] * 3


def test_damage_in_the_tracker_shows_at_once_wherever_the_hero_does(table):
    table.start("wolf")
    table.tap(table.gwen, "affect", targets=table.ana, amount=3)

    pages = [
        *(table.look(table.bruno, route) for route in ("fight", "campaign")),
        *(table.look(table.bruno, route, table.ana) for route in ("sheet", "print_hero")),
        table.look(table.gwen, "initiative_sheet"),
        television(table),
    ]
    assert [bool(re.search(r"13 ?/ ?16", text_of(page))) for page in pages] == [True] * 6


def test_a_dead_wolfs_label_is_never_reused(table):
    wolves = table.start(group("wolf", 5))
    table.tap(table.gwen, "affect", targets=[wolves[2], wolves[4]], amount=30)
    table.muster("reinforce", "wolf")
    assert wolves_on(table.look(table.alice, "fight")) == [*WOLVES, "Wolf 6"]


def test_a_hidden_creature_changes_no_byte_that_a_player_gets(table):
    def everything():
        routes = ("campaign", "fight", "journal", "export_journal", "recaps")
        pages = [
            television(table),
            *(table.look(table.alice, route) for route in routes),
            table.look(table.alice, "sheet", table.ana),
            table.look(table.alice, "fight", open=f"actions:{table.ana}"),
        ]
        assert {page.status_code for page in pages} == {200}
        return [
            re.sub(rb'(csrfmiddlewaretoken|key)" value="\w+', b"", page.getvalue())
            for page in pages
        ]

    table.start(group("wolf", 2))
    table.tap(table.alice, "hand_over", turn=table.turn, to=table.ana)
    before = everything()

    *_, lurker = table.muster("reinforce", group("wolf", hidden=True))
    table.tap(table.gwen, "affect", targets=lurker, amount=3)
    table.tap(table.gwen, "rename_creature", foe=lurker, name="Fenrir")
    assert everything() == before
    table.tap(table.gwen, "undo", entry=table.last)
    assert everything() == before

    aimed_at = [
        table.refusal(table.alice, "attack", hero=table.ana, turn=table.turn, target=target)
        for target in (lurker, new_id())
    ]
    assert aimed_at[0] == aimed_at[1]


def test_the_same_request_twice_strikes_once(table):
    (bear,) = table.start("bear")
    table.tap(table.gwen, "hand_over", turn=table.turn, to=bear, override=1)
    blow = {"key": new_id(), "foe": bear, "target": table.ana, "turn": table.turn}
    for _ in range(2):
        table.tap(table.gwen, "creature_attack", **blow)
    assert (len(table.state.prompts), table.state.action_points_left) == (1, 1)


def test_two_people_ending_one_turn_end_it_once(table):
    (wolf,) = table.start("wolf")
    table.tap(table.alice, "hand_over", turn=table.turn, to=table.ana)
    turn = table.turn
    table.tap(table.alice, "hand_over", turn=turn, to=table.bo)
    table.refusal(table.gwen, "hand_over", turn=turn, to=wolf)
    assert table.state.acting.id == table.bo


def test_a_boss_acts_twice_only_when_the_gm_grants_it(table):
    (troll,) = table.start("troll")
    for who in (table.ana, troll):
        table.tap(table.gwen, "hand_over", turn=table.turn, to=who)
    assert "already acted" in table.refusal(table.gwen, "hand_over", turn=table.turn, to=troll)

    assert "extra turn" in text_of(table.tap(table.gwen, "grant_turn", who=troll))
    for who in (table.bo, troll):
        table.tap(table.gwen, "hand_over", turn=table.turn, to=who)
    assert (table.state.fight.tracker.round, table.state.action_points_left) == (1, 2)

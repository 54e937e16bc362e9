"""The fight's cards and dialogs, as the GM, the players and the table screen get them."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from palantir.rules import limits
from palantir.rules.palantir.prompts import Defence
from tests.play.cast import Evening, text_of
from tests.rules.palantir.cast import beast, group, hero

pytestmark = pytest.mark.django_db


@pytest.fixture
def table():
    return Evening()


def hand_to(table, who):
    table.tap(table.gwen, "hand_over", turn=table.turn, to=who, override=1)


def screen(table, seat):
    return text_of(table.look(seat, "fight"))


def filled(table):
    """The commands of the filled buttons on Ana's sheet."""
    page = table.look(table.alice, "sheet", table.ana).text
    return re.findall(r'class="filled"[^>]*do=(\w+)', page)


def opened(table, seat, key):
    """The HTML of a dialog, which is empty if it is refused."""
    page = table.look(seat, "fight", open=key).content.decode()
    return re.search(r'data-dialog="[^"]*">(.*)</div>\s*</div><div class="voice', page, re.DOTALL)[
        1
    ]


@pytest.mark.parametrize(
    ("key", "offers"),
    [
        ("creature:{dragon}", ["Fire Breath", "Extra turn", "Make an ally", "Rename"]),
        ("creature_target:", ["Ana", "Wolf", "hits on 3 in 6"]),
        ("together:", ["Dragon", "Wolf", "Not yet"]),
        ("breath:breath", ["Ana", "Bo", "Unleash it"]),
        ("affect:", ["Ana", "Dragon", "Heal"]),
        ("fight_menu:", ["End the fight", "Set it aside"]),
        ("actions:{ana}", ["Power attack", "Unarmed", "Intimidate", "Something else"]),
    ],
)
def test_each_dialog_opens_for_the_gm_and_not_for_another_player(table, key, offers):
    dragon, _ = table.start("dragon", "wolf")
    hand_to(table, dragon)
    key = key.format(dragon=dragon, ana=table.ana)

    shown = opened(table, table.gwen, key)
    assert [offer for offer in offers if offer not in shown] == []
    assert opened(table, table.bruno, key) == ""


def test_a_dialog_whose_moment_has_passed_closes(table):
    table.start("dragon")
    hand_to(table, table.ana)
    for key in ("together:", "creature_target:", "breath:breath", "creature:gone"):
        assert opened(table, table.gwen, key) == ""


def test_every_listed_shortcut_has_a_button(table, dice):
    goblin, _ = table.start(group("goblin", 2))
    hand_to(table, table.ana)
    dice("fate 2")
    table.tap(table.alice, "attack", hero=table.ana, target=goblin, turn=table.turn)
    pages = table.look(table.gwen, "fight").content
    hand_to(table, goblin)
    pages += table.look(table.gwen, "fight").content
    for _ in range(2):
        response = table.tap(
            table.gwen, "creature_attack", foe=goblin, target=table.bo, turn=table.turn
        )
    listed = re.findall(r"<kbd>(\w)</kbd>", opened(table, table.gwen, "shortcuts:").lower())
    assert {*listed, "?"} == set(re.findall(r'data-key="(.)"', (pages + response.content).decode()))


def test_a_creature_shows_its_abilities_on_its_turn_to_the_gm_alone(table):
    troll, own = table.start("troll", group(beast(once_per="fight")))
    hand_to(table, troll)
    assert "healing 3 endurance" in screen(table, table.gwen)
    assert "healing 3 endurance" not in screen(table, table.alice)

    hand_to(table, own)
    assert "Trick once a fight Use " in screen(table, table.gwen)
    table.tap(table.gwen, "use_ability", foe=own, ability="trick")
    assert "Trick once a fight Used " in screen(table, table.gwen)


def test_only_the_acting_creatures_kind_is_set_to_attack_together(table):
    troll, first, second = table.start("troll", group("goblin", 2))
    hand_to(table, first)
    ticked = re.findall(
        r'name="pairs:(\w+)" value="([\w:]*)" checked', opened(table, table.gwen, "together:")
    )
    assert ticked == [
        (first, f"{first}:{table.ana}"),
        (second, f"{second}:{table.bo}"),
        (troll, ""),
    ]


def test_a_creature_that_has_yielded_can_still_be_struck_but_not_one_that_fled(table):
    yielded, fled, _ = table.start(group("bandit", 3))
    table.tap(table.gwen, "decide_morale", foes=yielded, choice="yielded")
    table.tap(table.gwen, "decide_morale", foes=fled, choice="fled")
    shown = opened(table, table.alice, f"actions:{table.ana}")
    assert re.findall(r"Bandit \d", shown) == ["Bandit 3", "Bandit 1"]


def test_the_gm_sees_a_sleeping_screen_and_has_its_hero_defend_automatically(table, dice):
    (wolf,) = table.start("wolf")
    hand_to(table, wolf)
    table.tap(table.gwen, "creature_attack", foe=wolf, target=table.bo, turn=table.turn)
    assert "Their screen is asleep" in screen(table, table.gwen)
    assert "asleep" not in screen(table, table.alice)
    assert "defend_automatically" in opened(table, table.gwen, f"conditions:{table.bo}")

    dice("fate 11, bravery 3 3")
    response = table.tap(table.gwen, "defend_automatically", hero=table.bo, on=1)
    assert "Bo tries to dodge Wolf" in text_of(response)
    assert not table.state.waiting_on(Defence)


def test_a_hurt_hero_is_offered_their_second_wind_once(table, dice):
    cy = table.add(table.alice, hero("Cy", talents=("enduring",), bravery=3))
    table.start("wolf")
    hand_to(table, cy)
    assert "+1d6 endurance" not in screen(table, table.alice)
    table.tap(table.gwen, "affect", targets=cy, amount=7)

    page = table.look(table.alice, "fight").content.decode()
    (power,) = re.findall(r"do=use_power&amp;hero=\w+&amp;power=(\w+)", page)
    dice("healing 4")
    table.tap(table.alice, "use_power", hero=cy, power=power)
    assert (table.hero(cy).endurance, table.state.action_points_left) == (7, 1)
    assert "+1d6 endurance" not in screen(table, table.alice)


def test_a_weapon_from_the_bag_can_be_drawn_without_leaving_the_fight(table):
    cy = table.add(table.alice, hero("Cy", "greatsword", "bow", "rations"))
    table.start("wolf")
    (spare,) = (item.id for item in table.hero(cy).items if item.hands and not item.equipped)
    shown = opened(table, table.alice, f"actions:{cy}")
    assert re.findall(r"do=equip&amp;item=(\w+)", shown) == [spare]


def test_a_fight_set_aside_goes_on_where_it_stopped(table):
    table.start("wolf")
    hand_to(table, table.ana)
    table.tap(table.gwen, "affect", targets=table.bo, amount=99)
    before = table.state.fight
    table.tap(table.gwen, "pause_fight")
    assert not re.search("Next round|Stabilise", screen(table, table.gwen))
    assert "This fight is set aside" in screen(table, table.alice)
    assert "Resume" not in screen(table, table.alice)
    assert "A fight is set aside Resume" in text_of(table.look(table.gwen, "campaign"))
    assert "Resume" not in text_of(table.look(table.alice, "campaign"))

    table.tap(table.gwen, "resume_fight")
    assert table.state.fight == before
    assert "Your turn, Ana" in screen(table, table.alice)


def test_the_summary_is_for_everyone_and_the_loot_for_the_gm(table, dice):
    (bandit,) = table.start("bandit", loot_coins=77, loot=["Signet ring"])
    hand_to(table, table.ana)
    dice("fate 11, bravery 3 3; damage 6")
    sword = table.item(table.ana, "Sword").id
    table.tap(table.alice, "attack", hero=table.ana, target=bandit, weapon=sword, turn=table.turn)
    table.tap(table.gwen, "end_fight")

    assert b"Ana</th><td>5</td><td>0</td><td>1</td>" in table.look(table.bruno, "fight").content
    assert "Signet ring" not in screen(table, table.bruno)
    assert "Signet ring" in screen(table, table.gwen)


def test_the_largest_fight_keeps_its_card_short_and_costs_no_more_queries(table):
    def look():
        with CaptureQueriesContext(connection) as queries:
            page = table.look(table.alice, "fight").content.decode()
        return page, len(queries)

    table.start("wolf")
    hand_to(table, table.ana)
    look()
    _, few = look()
    *_, last = table.muster("reinforce", group("wolf", limits.COMBATANTS - 3))
    table.tap(table.gwen, "affect", targets=last, amount=9)
    page, many = look()

    assert many == few
    targets = re.findall(r"do=attack&amp;hero=\w+&amp;target=(\w+)", page)
    assert (len(targets), targets[-1]) == (12, last)
    assert opened(table, table.alice, f"actions:{table.ana}").count("Wolf") == 198


@pytest.mark.parametrize(("rounds", "likeliest"), [(1, "stabilise"), (2, "attack")])
def test_a_companions_last_round_comes_before_an_attack(table, dice, rounds, likeliest):
    table.start("wolf")
    dice(f"countdown {rounds}")
    table.tap(table.gwen, "affect", targets=table.bo, amount=99)
    hand_to(table, table.ana)

    assert filled(table) == [likeliest]


def test_a_criticals_damage_comes_before_the_next_attack(table, dice):
    (troll,) = table.start("troll")
    hand_to(table, table.ana)
    table.tap(table.gwen, "adjust_turn", turn=table.turn, value="action_points", change="2")
    dice("fate 12")
    sword = table.item(table.ana, "Sword").id
    table.tap(table.alice, "attack", hero=table.ana, target=troll, weapon=sword, turn=table.turn)

    assert filled(table) == ["accept_roll"]


def test_a_player_who_is_choosing_is_named_to_the_others_only(table, dice):
    (wolf,) = table.start("wolf")
    hand_to(table, table.ana)
    dice("fate 6, bravery 3 4")
    table.tap(table.alice, "attack", hero=table.ana, target=wolf, turn=table.turn)

    assert "Still choosing: Ana. Handing over accepts" in screen(table, table.gwen)
    assert "Still choosing" not in screen(table, table.alice)
    assert "Handing over accepts" in screen(table, table.alice)


def test_a_breath_is_offered_only_while_the_turn_is_whole(table):
    (dragon,) = table.start("dragon")
    hand_to(table, dragon)
    assert 'data-open="breath:' in table.look(table.gwen, "fight").text

    table.tap(table.gwen, "creature_attack", foe=dragon, target=table.ana, turn=table.turn)

    assert 'data-open="breath:' not in table.look(table.gwen, "fight").text


def test_the_gm_is_not_asked_who_is_next_once_the_last_enemy_falls_on_its_turn(table):
    (wolf,) = table.start("wolf")
    hand_to(table, wolf)

    table.tap(table.gwen, "affect", targets=wolf, amount=99)

    assert re.findall(r'id="card-(\w+)"', table.look(table.gwen, "fight").text) == ["beaten"]

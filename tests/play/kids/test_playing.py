import re
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from palantir.campaigns import links
from palantir.rules.kids.play import command
from tests.campaigns.cast import fresh
from tests.play.cast import text_of
from tests.rules.kids.cast import group, hero


def test_every_command_has_a_button():
    folders = [Path(settings.TEMPLATES[0]["DIRS"][0], name) for name in ("kids", "play")]
    pages = "".join(file.read_text("utf-8") for f in folders for file in f.rglob("*.html"))
    tapped = set(re.findall(r"""{% (?:tap|command) ["'](\w+)""", pages))
    # The builder starts fights and reinforces them.
    assert command.registered.keys() - tapped == {"start_fight", "reinforce"}


def test_an_evening_is_stored_and_undone_step_by_step(table, dice):
    ana, bo, gwen = table.ana, table.bo, table.gwen
    states = [table.state]

    def tap(seat, name, /, **args):
        table.tap(seat, name, **args)
        assert table.state != states[-1], name
        states.append(table.state)

    dice("test 1 2; test 6 6; test 1 2; healing 1; test 1 2")
    tap(gwen, "set_options", purse=3, kit=["bow"], hide_chances=1)
    tap(gwen, "write_spell", name="Épée & <b>", school="light", text="Shines")
    tap(gwen, "teach", spell=next(iter(table.state.own_spells)), heroes=ana)
    tap(table.alice, "answer", prompt=next(iter(table.state.requests)))
    tap(table.alice, "cast", hero=ana, spell=table.hero(ana).spells[1].id, difficulty=3)
    tap(table.bruno, "tend", hero=bo, patient=ana)
    tap(table.alice, "write_item", hero=ana, name="Cake", count=2)
    tap(table.alice, "give_item", hero=ana, item=table.item(ana, "Cake").id, to=bo)
    tap(table.bruno, "use_item", hero=bo, item=table.item(bo, "Cake").id)
    tap(table.bruno, "drop_item", hero=bo, item=table.item(bo, "Bow").id)
    tap(gwen, "set_language", hero=bo, language="Dragon", rank=2)
    tap(gwen, "set_school", hero=ana)
    tap(gwen, "sunrise", day=1)
    (foe,) = table.start(group("dragon", hit_points=9, armour=None))
    states.append(table.state)
    tap(table.alice, "hand_over", turn=table.turn, to=ana)
    tap(table.alice, "attack", who=ana, arm=table.sword, difficulty=8, target=foe, turn=table.turn)
    tap(gwen, "end_fight", coins=5)
    tap(table.alice, "level_up", hero=ana, level=2, characteristic="agility", skill="melee")
    tap(table.alice, "give_coins", hero=ana, to=bo, amount=3)

    assert "Ana learns Épée & <b>." in text_of(table.look(gwen, "journal"))
    for earlier in reversed(states[:-1]):
        table.tap(gwen, "undo", entry=table.last)
        assert table.state == earlier


def test_a_turn_shows_the_damage_and_chance_against_the_chosen_target(table):
    _, scarab = table.start(group("rat"), group("scarab"))
    table.tap(table.alice, "hand_over", turn=table.turn, to=table.ana)
    assert "Bold 8 damage 7 or less 58%" in text_of(table.look(table.alice, "fight"))
    armoured = text_of(table.look(table.alice, "fight", target=scarab))
    assert "Bold 6 damage 7 or less 58%" in armoured
    assert "Bold" not in text_of(table.look(table.bruno, "fight"))

    table.tap(table.gwen, "set_options", hide_chances=1)
    for route in (["fight"], ["sheet", table.ana]):
        assert "%" not in text_of(table.look(table.alice, *route))


def test_real_dice_are_asked_for_and_the_gm_amends_the_roll(table):
    table.tap(table.alice, "prefer_dice", real=1)
    asked = table.tap(table.alice, "try_it", who=table.ana, ability="climbing", difficulty=3)
    prompt = asked.context["cards"][0].id
    rolled = table.tap(table.alice, "give_dice", prompt=prompt, die_0=4, die_1=4)
    assert "8 Missed Needed 7 or less" in text_of(rolled)
    amended = table.tap(table.gwen, "amend", entry=table.last, amended=-1)
    assert "8 You did it! Needed 8 or less" in text_of(amended)


def test_players_learn_nothing_of_the_hidden_nor_of_a_creatures_numbers(table):
    links.set_table_link(by=table.gwen, active=True)
    _, mummy = table.start(group("rat", hit_points=4321), group("mummy", hidden=True))
    table.tap(table.gwen, "write_spell", name="Secret sneeze", school="air")
    table.tap(table.gwen, "nudge", who=mummy, by="1")
    table.tap(table.alice, "hand_over", turn=table.turn, to=table.ana)
    pages = [
        *(table.look(table.alice, route) for route in ("fight", "campaign", "journal")),
        *(table.look(table.alice, "fight", open=key) for key in (f"foe:{mummy}", "spell_book:")),
        table.look(table.alice, "kids:magic", table.ana),
        Client().get(f"/table/{fresh(table.campaign).table_token}"),
    ]
    for page in pages:
        assert "Granary rat" in page.text
        assert not re.search(r"Grumpy|\b4321\b|sneeze", page.text)
    assert table.look(table.alice, "kids:options").status_code == 404


def test_bad_input_is_refused_with_a_reason(table):
    def refusal(name, /, **args):
        return table.refusal(table.alice, name, hero=table.ana, **args)

    assert refusal("write_item", name="Axe", melee="sharp") == "Type a whole number."
    assert refusal("write_item", name="Axe", count=0) == "It cannot be less than 1."
    assert refusal("give_coins", to=table.bo, amount=5) == "It cannot be more than 0."
    table.tap(table.gwen, "grant_xp", amount=100, heroes=table.ana)
    assert refusal("level_up", level=2, characteristic="agility") == "Choose a skill."


def test_no_screen_takes_more_queries_for_a_bigger_table(table):
    def queries():
        counts = []
        for route in (["campaign"], ["fight"], ["sheet", table.ana], ["kids:magic", table.ana]):
            with CaptureQueriesContext(connection) as made:
                assert table.look(table.gwen, *route).status_code == 200
            counts.append(len(made))
        return counts

    table.start(group("rat"))
    table.look(table.gwen)  # the first visit of a day renews the session
    small = queries()
    for number in range(4):
        table.add(table.bruno, hero(f"Extra{number}", "bow", "sword", spell="dew"))
    table.muster("reinforce", group("goblin", 12), heroes=list(table.state.heroes))
    assert queries() == small


def test_the_gms_own_adversary_is_kept_and_fights(table):
    numbers = dict.fromkeys(("strength", "agility", "intelligence", "level", "hit_points"), 4)
    fields = {"name": "Troll", "look": "monster", "melee_levels": 1, "shooting_levels": 0}
    saved = table.browser(table.gwen).post(
        table.url("new_creature"), {"key": "a-first-troll", "armour": 0, **numbers, **fields}
    )
    assert saved.status_code == 302
    page = text_of(table.look(table.gwen, "bestiary", q="troll"))
    assert "Hit points4 Armour0 XP32" in page


def test_each_child_keeps_their_own_dice_in_sight_after_a_test_for_all(table, dice):
    def shown(seat):
        return table.look(seat, "sheet", table.ana).context["result"]["latest"].lines[0].data["who"]

    dice("test 1 2; test 6 6; test 3 3")
    table.tap(table.gwen, "ask_test", ability="climbing", heroes=[table.ana, table.bo])
    for seat, prompt in zip((table.alice, table.bruno), table.state.requests, strict=True):
        table.tap(seat, "answer", prompt=prompt)
    assert [shown(seat) for seat in (table.alice, table.bruno, table.gwen)] == ["Ana", "Bo", "Bo"]
    table.tap(table.bruno, "try_it", who=table.bo, ability="music")
    assert shown(table.alice) == "Bo"


def test_friends_are_called_to_a_fallen_hero_in_a_fight_and_after_it(table):
    table.start(group("rat"), loot=["Helmet", "Cake"])
    table.tap(table.gwen, "adjust", who=table.ana, value="hit_points", change="0")
    table.tap(table.bruno, "hand_over", turn=table.turn, to=table.bo)
    assert "Save Ana!" in text_of(table.look(table.bruno, "fight"))
    ending = table.look(table.gwen, "fight", open="end_fight:").text
    assert re.findall(r'value="(\w+)" selected', ending) == [table.ana, table.bo]
    table.tap(table.gwen, "end_fight")
    assert "Bo heals 10 or less" in text_of(table.look(table.bruno, "sheet", table.bo))

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from palantir.campaigns import links
from palantir.play.piogre.dialogs import dialog
from tests.campaigns.cast import fresh
from tests.play.cast import text_of
from tests.play.piogre.cast import Evening
from tests.rules.piogre.cast import d, group

pytestmark = pytest.mark.django_db


@pytest.fixture
def table():
    return Evening()


def sheet(table, **query):
    return text_of(table.look(table.alice, "sheet", table.ana, **query))


def test_the_chances_follow_what_is_ticked_and_ignore_what_is_half_typed(table):
    assert "Athletics against 4 · 50%" in sheet(table)
    ticked = {"of": table.ana, "knowledge": "knowledge:locks", "intentions": ["powerful", "swift"]}
    assert "Athletics ▲ against 5 · 58%" in sheet(table, **ticked)
    assert "Athletics against 4 · 50%" in sheet(table, of=table.ana, task="six")
    table.tap(table.gwen, "hide_chances", hidden=1)
    assert "%" not in sheet(table)


def test_the_core_edition_shows_nothing_of_the_full_one_and_an_undo_brings_it_back(table):
    table.tap(table.gwen, "set_edition", edition="core")
    page = sheet(table)
    assert "Knowledge [Locks]" in page
    assert not any(word in page for word in ("Endurance", "Heroism", "Defences", "level"))
    answer = table.tap(table.gwen, "undo", entry=table.last)
    assert answer.context["rules"].full
    assert "Heroism" in sheet(table)


def test_a_button_keeps_its_target_when_the_ticks_were_for_someone_else(table, dice):
    (bandit,) = table.begin(group("bandit"))
    dice(d(6, 1))
    blow = {"who": table.ana, "skill": "combat:melee", "on": bandit}
    table.tap(table.gwen, "make_test", **blow, of=table.bo, intentions="powerful")
    assert table.state.foes[bandit].endurance == 5


def test_the_gm_amends_a_miss_into_a_hit_with_the_same_dice(table, dice):
    (guard,) = table.begin(group("guard"))
    dice(d(2, 6))
    table.tap(table.alice, "make_test", who=table.ana, skill="combat:melee", on=guard)
    table.tap(table.gwen, "amend", entry=table.last, amended=1)
    assert table.state.foes[guard].endurance == 5
    assert table.state.fight.spent.body == 1


def test_a_defender_is_offered_the_blow_that_an_ally_takes(table, dice):
    (bandit,) = table.begin(group("bandit"))
    dice(d(6, 1))
    table.tap(table.gwen, "make_test", who=bandit, skill="combat:melee", on=table.ana)
    assert "Take the blow" in text_of(table.look(table.bruno, "fight"))
    assert "Take the blow" not in text_of(table.look(table.alice, "fight"))
    table.tap(table.bruno, "defend", who=table.bo, prompt=table.state.fight.hit.id)
    assert (table.hero(table.ana).endurance, table.hero(table.bo).endurance) == (6, 5)


def test_a_player_keeps_their_own_answer_in_sight_while_the_others_roll(table, dice):
    table.tap(table.gwen, "ask_test", heroes=[table.ana, table.bo], skill="athletics")
    for seat, request in zip((table.alice, table.bruno), table.state.requests, strict=True):
        dice(d(5, 1))
        table.tap(seat, "answer", prompt=request)

    def shown():
        return [line.data["who"] for line in table.look(table.alice).context["result"]["lines"]]

    assert shown() == ["Bo", "Ana"]
    dice(d(5, 1))
    table.tap(table.bruno, "make_test", who=table.bo)
    assert shown() == ["Bo"]


def test_players_are_sent_nothing_of_a_hidden_adversary_nor_a_seen_ones_sheet(table):
    links.set_table_link(by=table.gwen, active=True)
    troll, vampire = table.begin(group("troll", endurance=87), group("vampire", hidden=True))
    table.tap(table.gwen, "hurt", victims=[vampire], kind="silver")
    table.tap(table.gwen, "add_trait", who=troll, kind="own", name="Ticklish")
    pages = [
        table.look(table.alice, "fight", open=f"manage:{troll}"),
        table.look(table.alice, "sheet", table.ana),
        table.look(table.alice, "journal", open=f"states:{troll}"),
        Client().get(reverse("table_screen", args=[fresh(table.campaign).table_token])),
    ]
    for page in pages:
        assert "Troll" in page.text
        assert vampire not in page.text
        assert not any(w in text_of(page) for w in ("Vampire", "Ticklish", "Regenerating", "87"))
    assert sheet(table, of=table.ana, target=vampire) == sheet(table)


def test_every_dialog_opens_for_the_gm_and_closes_on_a_subject_that_is_gone(table):
    table.tap(table.gwen, "grant_level", heroes=table.ana)
    table.tap(table.gwen, "wound", who=table.ana)
    wound = table.hero(table.ana).wounds[0].id
    subjects = {"explain": "heroism", "wound": f"{table.ana}:{wound}", "skill": "craft"}
    for name in dialog.known:
        key = f"{name}:{subjects.get(name, table.ana)}"
        assert table.look(table.gwen, open=key).context["dialog"]["template"], name
    for key in ("manage:gone", f"item:{table.bo}", "ask:", f"wound:{table.ana}:{wound}"):
        assert table.look(table.alice, open=key).context["dialog"] == {"key": key}


def test_the_fight_screen_takes_no_more_queries_for_a_horde(table):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            table.look(table.gwen, "fight")
        return len(captured)

    table.begin(group("wolf"))
    few = queries()
    table.muster("reinforce", group("bandit", 20))
    assert queries() == few


def test_a_sheet_says_whose_turn_it_is_and_offers_no_rest_in_a_fight(table):
    table.begin(group("wolf"))
    page = text_of(table.look(table.bruno, "sheet", table.bo))
    assert "Ana is acting · next:" in page
    assert "Rest" not in page


def test_a_dead_heros_sheet_leads_its_player_to_the_next(table):
    table.tap(table.gwen, "set_status", hero=table.ana, status="dead")
    assert "Replacement hero" in sheet(table)
    assert "Replacement hero" not in text_of(table.look(table.bruno, "sheet", table.ana))


def test_a_critical_shows_its_double_and_not_a_total_that_would_have_passed(table, dice):
    dice(d(3, 3))
    table.tap(table.alice, "make_test", who=table.ana, skill="combat:melee")
    assert "double 3 Critical failure!" in sheet(table)


def test_wear_tells_only_the_gm_how_long_an_adversary_will_last(table, dice):
    (troll,) = table.begin(group("troll", endurance=87))
    dice(d(6, 1))
    table.tap(table.alice, "make_test", who=table.ana, on=troll, focus="A hold", wear=1)
    assert "of 88" not in sheet(table)
    assert "round 1 of 88" in text_of(table.look(table.gwen, "sheet", table.ana))


def test_a_sheet_shows_the_counters_where_harm_is_one(table):
    table.tap(table.gwen, "make_counter", theme="Bruises")
    assert not table.look(table.alice, "sheet", table.ana).context["counters"]
    table.tap(table.gwen, "set_edition", edition="core")
    assert table.look(table.alice, "sheet", table.ana).context["counters"]


def test_the_gm_gives_an_item_from_the_party_screen(table):
    page = table.look(table.gwen, open="loot:")
    assert f'name="hero" value="{table.bo}"' in page.text
    table.tap(table.gwen, "add_item", hero=table.bo, name="Mail", body=1)
    assert table.hero(table.bo).body_defence == 4

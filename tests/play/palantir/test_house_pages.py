import pytest
from django.test import Client

from palantir.rules.palantir.effects import Does, Effect, When
from palantir.rules.palantir.homebrew import Essence, Moment, OwnCondition, key_of
from palantir.rules.palantir.house import Chapter
from palantir.rules.palantir.items import Kind
from palantir.rules.palantir.table import Options
from palantir.rules.palantir.terms import Attribute, DamageType, Period
from tests.play.cast import text_of
from tests.play.palantir.house_cast import Form, Workbench
from tests.rules.palantir.house_cast import HOUSE, adopting

MARKUP = '<img src=x onerror="x"> & {who} %s'


@pytest.fixture
def table(db):
    return Workbench()


def test_only_the_gm_sees_or_changes_the_rules(table):
    table.order(adopting())
    key = key_of("Fireball")
    pages = [["options"], ["prices"], ["export_pack"], ["import_pack"], ["new_rule", "spells"]]
    for name, *rest in [*pages, ["edit_rule", "spells", key], ["remove_rule", "spells", key]]:
        url = table.url(f"palantir:{name}", *rest)
        for browser in (table.browser(table.alice), Client()):
            assert {browser.get(url).status_code, browser.post(url).status_code} <= {404, 405}
    assert table.look(table.gwen, "palantir:new_rule", "dragons").status_code == 404
    assert "Fireball" not in table.look(table.alice, "journal").text


def test_an_old_tab_of_options_undoes_nobody_s_change(table):
    old_tab = table.open("options")
    table.open("options")(hope="on", starting_purse=50)
    old_tab(hide_chances="on")
    assert table.state.options == Options(hope=True, starting_purse=50, hide_chances=True)
    assert "%" not in text_of(table.look(table.alice, "sheet", table.ana))

    table.open("options")(hope=None)
    assert not table.state.options.hope
    table.tap(table.gwen, "undo", entry=table.last)
    assert table.state.options.hope


def test_an_essence_reaches_every_sheet_and_makes_its_condition(table):
    table.write("essences", name="Vigil", sides=8, full="x", restored_by="day", condition="Weary")

    vigil = Essence(name="Vigil", is_die=True, full=8, restored_by=Moment.DAY, condition="Weary")
    assert table.state.house.essences == (vigil,)
    assert table.state.house.conditions == (OwnCondition(name="Weary", disfavours=True),)
    assert [gauge.left for gauge in table.hero(table.bo).essences] == [8]


def test_a_talent_is_written_from_the_vocabulary_of_effects(table):
    table.write(
        "talents",
        name="Salamander",
        base0__does="halve",
        base0__damage_types=["fire", "acid"],
        base0__dice="not read",
        boost0__does="advantage",
        boost0__attribute="mind",
        boost__once_per="scene",
    )
    base, boost = table.state.house.talents[0].powers
    assert base.effects == (Effect(Does.HALVE, damage_types=(DamageType.FIRE, DamageType.ACID)),)
    assert "Half damage (Fire, Acid)" in text_of(table.look(table.gwen, "palantir:options"))
    assert boost.effects == (Effect(Does.ADVANTAGE, When.FITTING, Attribute.MIND),)
    assert (boost.cost, boost.once_per) == (1, Period.SCENE)


def test_a_background_s_items_are_read_as_on_paper(table):
    table.write("backgrounds", name="Guard", knowledge="gates, bribes", kit="sword\r\nodd whistle")
    (guard,) = table.state.house.backgrounds
    assert guard.knowledge == ("gates", "bribes")
    assert [item.kind for item in guard.items] == [Kind.WEAPON, Kind.GEAR]


@pytest.mark.parametrize(
    ("chapter", "typed", "message"),
    [
        ("essences", {"full": 0}, "greater than or equal to 1"),
        ("conditions", {"rounds": "2d"}, "1d4"),
        ("conditions", {"name": "CORRUPTÉD"}, "There is already one named"),
        ("peoples", {"gift0__does": "armour", "gift__cost": 1}, "always on"),
        ("talents", {"base0__does": "extra_damage", "base0__dice": "d0"}, "faces"),
        ("backgrounds", {"kit": "11 ropes"}, "at most 10 items"),
        ("wares", {"usage": 6, "count": 2}, "not both"),
        ("spells", {"text": "a\0b"}, "Null characters"),
    ],
)
def test_bad_input_is_explained_and_keeps_the_typing(table, chapter, typed, message):
    table.order(adopting())
    before, typed = table.state, {"name": "Typed"} | typed
    answer = table.write(chapter, **typed)
    assert (answer.status_code, table.state) == (422, before)
    assert message in text_of(answer)
    assert Form(answer).fields["name"] == typed["name"]


def test_saving_a_rule_untouched_changes_nothing(table):
    table.order(adopting())
    before = table.state.house
    for chapter in Chapter:
        for rule in getattr(HOUSE, chapter):
            assert table.edit(chapter, rule.name)().status_code == 302
    assert table.state.house == before


def test_a_form_sent_twice_happens_once(table):
    send = table.open("new_rule", "spells")
    assert [send(name="Spark").status_code, send(name="Spark").status_code] == [302, 302]
    send(name="Gust")
    assert [spell.name for spell in table.state.house.spells] == ["Spark", "Gust"]


def test_two_edits_of_one_rule_show_both(table):
    table.write("spells", name="Spark")
    mine, theirs = table.edit("spells", "Spark"), table.edit("spells", "Spark")
    theirs(text="Their words")

    answer = mine(text="My words")
    assert table.state.house.spells[0].text == "Their words"
    assert "Their words" in text_of(answer)
    table.browser(table.gwen).post(answer.request["PATH_INFO"], Form(answer).fields)
    assert table.state.house.spells[0].text == "My words"


def test_prices_change_the_shop_and_can_go_back(table):
    table.open("prices")(sword=75, bow="")
    assert table.state.house.prices == {"sword": 75, "bow": None}
    assert "no longer there" in table.refusal(table.alice, "buy", hero=table.ana, ware="bow")
    assert "75 c" in table.refusal(table.alice, "buy", hero=table.ana, ware="sword")

    table.open("prices")(reset=1)
    assert table.state.house.prices == {}


def test_a_removal_can_be_undone(table):
    table.order(adopting())
    table.tap(table.alice, "adjust_essence", hero=table.ana, essence=key_of("Corruption"), change=1)
    before = table.state
    url = table.url("palantir:remove_rule", "essences", key_of("Corruption"))
    table.browser(table.gwen).post(url, {"key": "a-good-key"})
    assert [gauge.essence.name for gauge in table.hero(table.ana).essences] == ["Vigil"]

    table.tap(table.gwen, "undo", entry=table.last)
    assert table.state == before


@pytest.mark.parametrize("chapter", Chapter)
def test_markup_in_a_rule_stays_text(table, chapter):
    table.open("options")(sorcery="on")
    table.write(chapter, name=MARKUP, text=MARKUP)
    table.edit(chapter, MARKUP)()
    assert getattr(table.state.house, chapter)[0].name == MARKUP
    for page in (
        ["palantir:options"],
        ["palantir:edit_rule", chapter, key_of(MARKUP)],
        ["journal"],
    ):
        answer = table.look(table.gwen, *page)
        assert "<img src=x" not in answer.text
        assert MARKUP in text_of(answer)

"""House rules as players meet them: on sheets, at creation, in print and on the road."""

from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from characters.keeping import moves
from palantir.campaigns.ids import new_id
from palantir.campaigns.models import Seat
from palantir.rules.palantir.house import Chapter, House
from tests.play.cast import text_of
from tests.play.palantir.house_cast import Workbench
from tests.rules.palantir.house_cast import (
    BRUTE,
    CORRUPTION,
    FIREBALL,
    GIRDLE,
    HOUSE,
    SMUGGLER,
    TROLLS,
    adopting,
    choosing,
    key,
)

MARKUP = "<img src=x> {who}"


@pytest.fixture
def table(db):
    table = Workbench()
    table.order(adopting())
    return table


def equip(table, essence=CORRUPTION, talent=BRUTE, spell=FIREBALL):
    """Ana is corrupted and tormented, knows a house talent, and holds a scroll."""
    ana = table.ana
    table.tap(table.alice, "adjust_essence", hero=ana, essence=key(essence), change="0")
    table.tap(table.gwen, "set_talents", hero=ana, talents=[key(talent), "riposte"])
    table.tap(table.gwen, "set_hope", hero=ana, sides=0, crises=2)
    table.tap(table.gwen, "give_catalyst", to=ana, spell=key(spell), vessel="scroll", name="Roll")


def test_the_sheet_and_the_print_show_them_and_hide_an_extension_that_is_off(table):
    equip(table)
    extensions, own = ["crises", "tormented", "fireball"], ["corruption", "corrupted", "brute"]
    for on in (True, False, True):
        table.order(choosing(hope=on, sorcery=on))
        for route in ("sheet", "print_hero"):
            page = table.look(table.alice, route, table.ana).text.lower().partition("</main>")[0]
            assert [word for word in own + extensions if word in page] == own + extensions * on


def test_no_byte_names_a_spell_to_players_before_they_hold_it(table):
    for route, dialog in [
        (["campaign"], ""),
        (["journal"], ""),
        (["sheet", table.ana], "catalyst"),
    ]:
        assert "Lullaby" not in table.look(table.alice, *route, open=f"{dialog}:{table.ana}").text
    assert "Lullaby" in table.look(table.gwen, "campaign", open=f"catalyst:{table.ana}").text


def test_a_spell_is_cast_from_the_turn_s_card_at_those_who_are_seen(table, dice):
    equip(table)
    scroll, (wolf,) = table.item(table.ana, "Roll").id, table.start("wolf")
    table.tap(table.gwen, "hand_over", turn=table.turn, to=table.ana)
    assert f'data-open="cast:{scroll}"' in table.look(table.alice, "fight").text
    assert f'value="{wolf}"' in table.look(table.alice, "fight", open=f"cast:{scroll}").text
    assert "Cast" not in table.look(table.bruno, "fight", open=f"cast:{scroll}").text

    dice("fate 12; damage 2 3")
    cast = {"hero": table.ana, "item": scroll, "targets": wolf, "turn": table.turn}
    assert "Fireball takes effect" in text_of(table.tap(table.alice, "cast_spell", **cast))
    assert table.state.find(wolf).endurance == 5


def test_a_hero_is_made_step_by_step_from_the_house_s_rules(table):
    choices = {
        "people": {"people": key(TROLLS)},
        "backgrounds": {"past0": key(SMUGGLER), "past1": "apothecary"},
        "attributes": {"strength": 2, "dexterity": 2, "constitution": 2},
        "talents": {"talents": ["riposte", key(BRUTE)]},
        "equipment": {"sword": 1, key(GIRDLE): 2},
        "name": {"name": "Grum", "key": new_id()},
    }
    offered = {"people": TROLLS, "backgrounds": SMUGGLER, "talents": BRUTE, "equipment": GIRDLE}
    for stage, fields in choices.items():
        if stage in offered:
            assert offered[stage].name in table.look(table.alice, "hero_step", stage).text
        url = table.url("hero_step", stage)
        assert table.browser(table.alice).post(url, {"do": "next", **fields}).status_code == 302

    grum = list(table.state.heroes.values())[-1]
    assert (grum.armour, grum.coins) == (1, 200 - 75 - 2 * 40)
    assert list(grum.every_talent) == ["riposte", key(BRUTE)]
    assert [gauge.left for gauge in grum.essences] == [3, 6]
    assert "Dark lantern" in [item.name for item in grum.items]
    assert len({power.key for item in grum.items for power in item.powers}) == 2


@pytest.mark.parametrize("way", ["file", "move"])
def test_they_reach_a_table_that_has_none_of_them(table, way):
    equip(table)
    table.tap(table.alice, "add_condition", who=table.ana, name="Asleep", rounds=2)
    before, away = table.hero(table.ana), Workbench()
    if way == "file":
        file = SimpleUploadedFile("ana", table.look(table.alice, "export_hero", table.ana).content)
        away.browser(away.alice).post(away.url("import_hero"), {"key": new_id(), "file": file})
    else:
        seat = Seat.objects.create(campaign=away.campaign, user=table.alice.user, name="Alice")
        moves.move(hero_id=table.ana, origin=table.alice, destination=seat, key=new_id())

    assert not list(away.state.heroes.values())[-1].tormented
    away.order(choosing(hope=True, sorcery=True))
    after = list(away.state.heroes.values())[-1]
    for part in ("essences", "own_conditions", "own_talents", "hope", "tormented"):
        assert getattr(after, part) == getattr(before, part)
    assert (after.catalysts[0].spell, after.disfavoured()) == (FIREBALL, ["strength"])


def test_markup_stays_text_wherever_players_meet_it(db):
    def marked(rule):
        wanted = {"name": MARKUP, "text": MARKUP, "notes": MARKUP, "condition": MARKUP}
        return replace(rule, **{name: wanted[name] for name in wanted if hasattr(rule, name)})

    table = Workbench()
    house = House(**{chapter: (marked(getattr(HOUSE, chapter)[0]),) for chapter in Chapter})
    table.order(adopting(house))
    equip(table, *house.essences, *house.talents, *house.spells)
    ana, scroll = table.ana, table.item(table.ana, "Roll").id
    dialogs = [f"essence:{ana}.{key(house.essences[0])}", f"cast:{scroll}", f"item:{scroll}"]
    dialogs += [f"{name}:{ana}" for name in ("conditions", "catalyst", "shop", "manage")]
    pages = [table.look(table.gwen, "sheet", ana, open=dialog) for dialog in dialogs]
    assert all("dialog-title" in page.text.partition("data-dialog")[2] for page in pages)
    pages += [table.look(table.alice, "campaign"), table.look(table.alice, "print_hero", ana)]
    steps = ("people", "backgrounds", "talents", "equipment")
    for page in [*pages, *(table.look(table.alice, "hero_step", step) for step in steps)]:
        assert "<img src=x" not in page.text
        assert MARKUP in text_of(page)


def test_the_gm_picks_whom_a_terror_touches(table):
    table.order(choosing(hope=True))
    assert "Who AnaBo Roll their hope" in text_of(table.look(table.gwen, open="terror:"))

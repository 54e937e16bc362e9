from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from palantir.rules.names import spoken
from palantir.rules.palantir.book import CATALOGUE
from palantir.rules.palantir.creation.inventory import read_list
from palantir.rules.palantir.creation.paper import Paper, hero_from, warnings
from palantir.rules.palantir.house import BY_THE_BOOK
from palantir.rules.palantir.items import Item
from palantir.rules.palantir.terms import Attribute


def said(text):
    """Each entry as read, in short: "2 × Rope (15 m)", "Torches #2", "Rations Δ6", "35 c"."""
    entries = []
    for reading in read_list(text):
        if item := reading.item:
            words = [
                reading.copies > 1 and f"{reading.copies} ×",
                spoken(item.name, "en"),
                item.usage and f"Δ{item.usage}",
                item.count is not None and f"#{item.count}",
                item.damage,
                item.equipped and "worn",
                item.broken and "broken",
            ]
            entries.append(" ".join(filter(None, words)))
        elif reading.coins is not None:
            entries.append(f"{reading.coins} c")
    return entries


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("epee", "Sword 1d6"),
        ("- ÉPÉE (en main)", "Sword 1d6 worn"),
        ("E\u0301pe\u0301e", "Sword 1d6"),
        ("miroir d'acier", "Steel mirror"),
        ("• Casque porté", "Helmet worn"),
        ("[x] helmet", "Helmet worn"),
        ("Gambeson, worn", "Gambeson worn"),
        ("Armure de cuir (portée)", "Gambeson worn"),
        ("1. Bouclier (cassé)", "Shield broken"),
        ("2 torches", "Torches #2"),
        ("torch x3", "Torches #3"),
        ("Torches\t4", "Torches #4"),
        ("torches 4", "Torches #4"),
        ("20 flèches", "Arrows #20"),
        ("3 x corde", "3 × Rope (15 m)"),
        ("Corde (15 m)", "Rope (15 m)"),
        ("corde 15 m", "Rope (15 m)"),
        ("rations", "Rations Δ6"),
        ("Rations Δ4", "Rations Δ4"),
        ("rations (d8)", "Rations Δ8"),
        ("2 rations d4", "2 × Rations Δ4"),
        ("Carquois ∆10", "Arrows Δ10"),
        ("Sword d8", "Sword 1d8"),
        ("Épée elfique 1d8+1", "Épée elfique 1d8+1"),
        ("Sword of my father", "Sword of my father 1d6"),
        ("Scroll of shield", "Scroll of shield"),
        ("2 pièces de plaque", "2 × Plate piece"),
        ("Quill, ink and paper", "Quill, ink and paper Δ6"),
        ("10 ft ladder", "10 ft ladder"),
        ("Worn boots", "Worn boots"),
        ("Potion of healing 2d6", "Potion of healing 2d6"),
        ("Pipe-weed d6", "Pipe-weed Δ6"),
        ("12 nails", "nails #12"),
        ("35 c", "35 c"),
        ("Coins\t35\tin my boot", "35 c"),
        ("Bourse : 1 200 pièces", "1200 c"),
        ("1,200 coins", "1200 c"),
    ],
)
def test_an_entry_is_read_as_people_write_it(typed, read):
    assert said(typed) == [read]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_ware_is_known_by_its_name(language):
    for ware in CATALOGUE.values():
        (reading,) = read_list(ware.name[language].upper())
        assert (reading.ware, reading.item.name, reading.copies) == (ware, ware.name, 1)


def test_one_line_with_commas_is_a_list():
    assert said("Inventory: dagger, 2 torches; a feather, 9 c") == [
        "Dagger 1d6",
        "Torches #2",
        "a feather",
        "9 c",
    ]


@pytest.mark.parametrize(
    "table",
    [
        "Item\tCount\nSword\t1\nTorches\t2\nCoins\t1200",
        'Qty\tName\n1.0\t"Sword"\n２\tTorches\n1200\tPurse',
        "| Objet | Quantité |\n|---|---|\n| Épée | 1 |\n| Torches | 2 |\n| Pièces | 1200 |",
        "Item,Count\nSword,1\nTorches,2\nCoins,1200",
        "Item;Count\nSword;1\nTorches;2\nCoins;1200",
        '"Count","Item"\n"1","Sword"\n"2","Torches"\n"1,200","Coins"',
        "Item;Count;\nSword;1,0;\nTorches;2;\nCoins;1 200;",
        "```csv\nsep=,\nItem,Count\nSword,1\nTorches,2\nCoins,1200\nTotal,1203\n```",
        'Notes,Qté,Objet\n"de mon\npère",1,Épée\n,2,Torches\n,1200,Pièces',
        "Inventaire\n\nObjet\tPrix\tQuantité\nÉpée\t50\t\nTorches\t5\t2\nPièces\t\t1200",
    ],
)
def test_a_table_is_read_by_its_rows(table):
    *_, sword, torches, coins = readings = read_list(table)
    assert not any(each.item for each in readings[:-3])
    assert (sword.ware, sword.copies) == (CATALOGUE["sword"], 1)
    assert (torches.item.count, coins.coins) == (2, 1200)


def test_two_wares_may_share_an_entry():
    assert said("arc et flèches\nsalt and pepper") == ["Bow 1d6", "Arrows Δ8", "salt and pepper"]


def test_a_weapon_said_to_take_two_hands_does():
    assert read_list("Hache à deux mains")[0].item.hands == 2


def test_among_lines_a_comma_starts_a_remark():
    ring, sword = read_list("Ring, engraved\r\n\r\nSword, notched")
    assert ring.item.name == "Ring, engraved"
    assert (sword.item.damage, sword.item.notes) == ("1d6", "notched")


def test_a_long_line_is_kept_whole_in_the_notes():
    line = "A letter " + "very " * 40 + "long"
    assert read_list(line)[0].item.notes == line


@given(st.text(" \n\t,;()x×Δd0129+-*abé:|") | st.text().filter(lambda text: "\0" not in text))
def test_any_text_gives_items_that_can_be_stored(text):
    adapter = TypeAdapter(Item)
    for reading in read_list(text):
        if reading.item:
            assert adapter.validate_python(adapter.dump_python(reading.item)).name


def sheet(scores=(2, 2, 2, 1, 1), listed="", **fields):
    paper = Paper(
        name="Ana",
        level=3,
        scores=dict(zip(Attribute, scores, strict=True)),
        talents=BY_THE_BOOK.talents_among(["riposte", "precise_strike"]),
        inventory=tuple(read_list(listed)),
    )
    return replace(paper, **fields)


def reasons(paper):
    return [flaw.reason for flaw in warnings(paper) if flaw.about != "talents"]


def test_blanks_follow_the_rules():
    ana = hero_from(sheet(), id="ana")
    assert (ana.level, ana.xp, ana.endurance, ana.bravery) == (3, 12, 16, 1)
    assert reasons(sheet()) == []


@pytest.mark.parametrize(
    ("paper", "reason"),
    [
        (sheet((3, 3, 2, 1, 1)), "paper_points"),
        (sheet((5, 1, 2, 0, 0)), "paper_peak"),
        (sheet(endurance=20), "paper_endurance"),
        (sheet(endurance=0), "paper_unconscious"),
        (sheet(xp=3), "paper_xp"),
        (sheet(xp=22), "paper_level_due"),
        (sheet(listed="rations, 5 c", coins=10), "paper_coins"),
        (sheet(listed="rations, greatsword (worn), shield (worn)"), "paper_no_room"),
        (sheet(listed="rations, 7 halberds"), "overloaded"),
    ],
)
def test_a_broken_rule_is_pointed_out_and_still_gives_a_hero(paper, reason):
    assert reasons(paper) == [reason]
    assert hero_from(paper, id="ana").scores == paper.scores


def test_too_few_talents_are_pointed_out():
    (flaw,) = warnings(sheet())
    assert flaw.details == {"chosen": 2, "due": 4, "level": 3}


def test_marks_decide_what_is_in_hand_and_unmarked_armour_is_worn():
    ana = hero_from(sheet(listed="sword, bow (equipped), helmet"), id="ana")
    assert [item.name["en"] for item in ana.items if item.equipped] == ["Bow", "Helmet"]


def test_a_purse_written_twice_counts_once():
    assert hero_from(sheet(listed="35 coins", coins=35), id="ana").coins == 35


def test_a_pony_carries_like_a_horse_under_its_own_name():
    pony, donkey, saddle = (each.item for each in read_list("Poney\nÂne\nSelle de poney"))
    assert (pony.name, pony.slots, pony.capacity) == ("Poney", 0, 80)
    assert (donkey.capacity, saddle.capacity) == (50, 0)


def test_the_tables_own_wares_are_known_by_name():
    blade = replace(CATALOGUE["sword"], name="Épée runique", damage="1d8")
    lembas = replace(CATALOGUE["rations"], name="Lembas", slots=0)
    listed = read_list("epee runique (en main)\nlembas Δ4\nÉpée", [blade, lembas])
    runic, bread, plain = (each.item for each in listed)
    assert (runic.name, runic.damage, runic.equipped) == ("Épée runique", "1d8", True)
    assert (bread.kind, bread.slots, bread.usage, plain.damage) == ("rations", 0, 4, "1d6")


def test_the_tables_own_wares_are_parted_counted_and_altered_like_the_books():
    blade = replace(CATALOGUE["sword"], name="Dard")
    lembas = replace(CATALOGUE["rations"], name="Lembas")
    listed = read_list("Dard 1d10, lembas 3\ndard et lembas\n???", [blade, lembas])
    assert [(each.item.name, each.item.damage, each.item.count) for each in listed] == [
        ("Dard", "1d10", None),
        ("Lembas", "", 3),
        ("Dard", "1d6", None),
        ("Lembas", "", None),
        ("???", "", None),
    ]

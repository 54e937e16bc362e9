from dataclasses import replace

import pytest

from palantir.rules.kids import notation
from palantir.rules.kids.creation import paper
from palantir.rules.kids.items import CATALOGUE, Item
from tests.rules.kids.cast import Game, hero


@pytest.mark.parametrize(
    ("written", "thing"),
    [
        ("Hache (+1 / -)", Item(name="Hache", melee=1)),
        ("Javelot (+0 / +0, 24 m)", Item(name="Javelot", melee=0, shooting=0, reach=24)),
        ("Fronde(–/+2, 30m)", Item(name="Fronde", shooting=2, reach=30)),
        ("Cape (=< 0)", Item(name="Cape", armour=0)),
        ("Cape (≤ 2)", Item(name="Cape", armour=2)),
        ("EPEE de bonne qualite", CATALOGUE["good_sword"]),
        ("épée", CATALOGUE["sword"]),
        ("3 pommes", Item(name="pommes", count=3)),
        ("Corde (10 m, usée)", Item(name="Corde (10 m, usée)")),
        ("Sac (pommes, poires, noix; un pain)", Item(name="Sac (pommes, poires, noix; un pain)")),
        ("10 m de corde", Item(name="10 m de corde")),
        ("1,5 m de ficelle", Item(name="1,5 m de ficelle")),
        ("+1 sword", Item(name="+1 sword")),
        ("1 000 billes", Item(name="1 000 billes")),
        ("Fronde (-/+0,100m)", Item(name="Fronde", shooting=0, reach=100)),
        ("Fronde (- / +0 ; 30 mètres)", Item(name="Fronde", shooting=0, reach=30)),
        ("Fronde (- / +1 30 m)", Item(name="Fronde", shooting=1, reach=30)),
        ("Cape\u00a0(= <\u202f1).", Item(name="Cape", armour=1)),
        ("un casque.", CATALOGUE["helmet"]),
        ("2 petits boucliers", replace(CATALOGUE["small_shield"], count=2)),
        ("2x Javelot", replace(CATALOGUE["javelin"], count=2)),
        ("Javelots ×3", replace(CATALOGUE["javelin"], count=3)),
    ],
)
def test_a_thing_is_read_as_the_book_writes_it(written, thing):
    assert notation.things_in(f" {written},, arc\n") == [thing, CATALOGUE["bow"]]


@pytest.mark.parametrize(
    "pasted",
    [
        "\ufeff- Casque\r\n\r\n• 2 cle\u0301s\r\n\u200b",
        "1. Casque\r2. 2 clés",
        "Objet\tQuantité\nCasque\t1\nclés\t2",
    ],
)
def test_a_list_is_read_however_it_was_pasted(pasted):
    assert notation.things_in(pasted) == [CATALOGUE["helmet"], Item(name="clés", count=2)]


@pytest.mark.parametrize(
    ("level", "xp", "filled"),
    [
        (None, None, (1, 0, 10)),
        (3, None, (3, 300, 12)),
        (None, 600, (4, 600, 13)),
        (2, 5, (2, 5, 11)),
    ],
)
def test_level_xp_and_hit_points_stand_in_for_each_other(level, xp, filled):
    blank = paper.blank_hero(level, xp)
    assert (blank.level, blank.xp, blank.max_hit_points) == filled


@pytest.mark.parametrize(
    ("strength", "level", "possible"), [(0, 1, False), (12, 1, True), (13, 1, False), (13, 2, True)]
)
def test_a_characteristic_passes_12_only_by_levels(strength, level, possible):
    assert paper.characteristics_are_possible(hero(strength=strength, level=level)) is possible


def test_a_new_thing_is_read_from_its_name_unless_it_is_given_numbers():
    game = Game(hero("Ana"))
    game.ana("write_item", name="Casque")
    game.ana("write_item", name="Casque", armour=3)
    assert [item.armour for item in game["ana"].items] == [1, 3]

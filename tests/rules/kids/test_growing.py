"""Making a hero, languages and levels."""

import random
from dataclasses import replace

import pytest

from palantir.rules.dice import RandomDice
from palantir.rules.kids.creation import rolling
from palantir.rules.kids.creation.draft import Draft, hero_from
from palantir.rules.kids.hero import XP_FOR_LEVEL, Language
from palantir.rules.kids.languages import Grade, fluencies
from palantir.rules.kids.spells import SPELLS
from palantir.rules.kids.table import Table
from palantir.rules.kids.terms import Skill
from tests.rules.cast import refused
from tests.rules.kids.cast import Game, hero

THROWN = Draft().with_faces([6, 5, 1, 4, 3, 2, 5, 4])


def test_the_two_lowest_dice_cannot_be_placed_and_a_throw_stands():
    assert THROWN.pairing([2, 5, 0, 0]).places == (0, None, None, None, None, None)
    assert THROWN.with_faces([6] * 8) == THROWN


def test_a_die_taken_back_leaves_a_gap_for_the_next():
    draft = THROWN.pairing([0, 1, 3]).pairing([1, 3])
    assert draft.filling == "strength"
    assert draft.pairing([1, 3, 4, 6]).places == (4, 1, 3, 6, None, None)


def test_a_hero_has_the_pairs_six_levels_a_spell_and_the_gms_kit():
    draft = replace(THROWN.pairing([0, 4, 1, 6, 3, 7]), name="Ana").choosing(SPELLS["gust"])
    with refused("hero_unfinished"):
        hero_from(draft, Table())
    draft = draft.speaking("Goblin").speaking("GOBLIN")
    for _ in range(9):
        draft = draft.training(Skill.MUSIC)
    ana = hero_from(draft, Table())
    assert (ana.strength, ana.agility, ana.intelligence, ana.hit_points) == (9, 10, 8, 10)
    assert (ana.skills, ana.languages) == ({"music": 4}, (Language("Goblin", 2),))
    assert (ana.school, ana.spells[0].key, len(ana.items), ana.coins) == ("air", "gust", 3, 10)


@pytest.mark.parametrize("level", [1, 2, 20])
def test_a_hero_rolled_in_one_tap_is_legal(level):
    for seed in range(20):
        made = rolling.hero(RandomDice(random.Random(seed)), Table(), level)
        assert (made.level, made.level_due, made.hit_points) == (level, False, 9 + level)
        assert sum(made.skills.values()) == 5 + level
        assert [spell.school for spell in made.spells] == [made.school]


@pytest.mark.parametrize(
    ("language", "reading", "spoken", "read"),
    [
        (16, 25, Grade.HALTING, Grade.HALTING),
        (17, 21, Grade.GOOD, Grade.HALTING),
        (19, 25, Grade.GOOD, Grade.GOOD),
        (20, 22, Grade.FLUENT, Grade.GOOD),
        (20, 24, Grade.FLUENT, Grade.GOOD),
        (20, 25, Grade.FLUENT, Grade.FLUENT),
    ],
)
def test_a_language_is_read_no_better_than_it_is_spoken(language, reading, spoken, read):
    ana = hero(reading=reading - 8, languages=(Language("Goblin", language - 8),))
    assert [(each.spoken, each.read) for each in fluencies(ana)] == [
        (Grade.FLUENT, Grade.FLUENT),
        (spoken, read),
    ]


def test_the_native_tongue_takes_one_level_of_reading():
    assert [fluencies(ana)[0].read for ana in (hero(), hero(reading=1))] == [0, Grade.FLUENT]


def test_someone_who_cannot_read_their_own_language_reads_no_other():
    _, goblin = fluencies(hero(languages=(Language("Goblin", 12),)))
    assert (goblin.spoken, goblin.read) == (Grade.FLUENT, Grade.NONE)


def test_twenty_levels_each_give_a_point_a_skill_and_a_hit_point():
    game = Game(hero("Ana"))
    for level, xp in enumerate(XP_FOR_LEVEL[1:], 2):
        game.gm("grant_xp", amount=xp - 1 - game["ana"].xp, heroes=["ana"])
        with refused("level_not_due"):
            game.ana("level_up", level=level, characteristic="agility", skill="riding")
        game.gm("grant_xp", amount=1, heroes=["ana"])
        game.ana("level_up", level=level, characteristic="agility", skill="riding")
    ana = game["ana"]
    assert (ana.level, ana.xp, ana.max_hit_points, ana.level_due) == (20, 125_000, 29, False)
    assert ana.value(Skill.RIDING) == 8 + 19 + 19


def test_a_level_can_go_to_a_language_and_is_taken_once():
    game = Game(hero("Ana", xp=300))
    game.ana("level_up", level=2, characteristic="intelligence", language="Dragon")
    assert game["ana"].value_in("dragon") == 10
    with refused("already_answered"):
        game.ana("level_up", level=2, characteristic="strength", skill="melee")

from dataclasses import replace
from random import Random

import pytest

from palantir.rules.dice import RandomDice
from palantir.rules.palantir.book import BACKGROUNDS, CAREERS, LISTS, PEOPLES, Background, People
from palantir.rules.palantir.creation.draft import Draft, Stage, hero_from
from palantir.rules.palantir.creation.flaws import Review, advice
from palantir.rules.palantir.creation.origins import Origins
from palantir.rules.palantir.creation.rolling import Roller
from palantir.rules.palantir.creation.story import Story
from palantir.rules.palantir.house import House
from palantir.rules.palantir.items import Item
from palantir.rules.palantir.terms import Attribute
from tests.rules.cast import Script
from tests.rules.palantir.cast import random_hero


def dice(seed=0):
    return RandomDice(Random(seed))


def scores(*values):
    return dict(zip(Attribute, values, strict=True))


LEGAL = Draft(
    name="Ana",
    people=PEOPLES["rangers"],
    backgrounds=(BACKGROUNDS["cloister"], CAREERS["apothecary"]),
    scores=scores(2, 1, 2, 1, 0),
    talents=("riposte", "precise_strike"),
    basket={"sword": 1, "rations": 2},
)


def test_the_numbers_follow_from_the_choices():
    ana = hero_from(LEGAL, id="ana", purse=200)
    assert (ana.endurance, ana.capacity, ana.bravery, ana.coins) == (16, 14, 1, 140)
    assert [weapon.name["en"] for weapon in ana.weapons] == ["Sword"]
    assert "Sleeping drops" in [item.name["en"] for item in ana.items]


def test_a_replacement_starts_at_level_one_with_the_xp_of_their_level():
    ana = hero_from(replace(LEGAL, level=4), id="ana", purse=200)
    assert (ana.level, ana.xp, ana.level_due) == (1, 22, True)


def test_the_story_can_wait():
    assert Review(LEGAL, purse=200).first_flawed is None


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"people": None}, "no_people"),
        ({"people": People("")}, "unnamed"),
        ({"backgrounds": (Background("Spy"), None)}, "no_background"),
        ({"backgrounds": (Background("Spy"), Background("Spy"))}, "same_background"),
        ({"story": Story(trait=LISTS.traits[0], foreign_trait="brave")}, "contradiction"),
        ({"scores": scores(2, 2, 2, 1, 0)}, "points"),
        ({"scores": scores(2, 2, 1, 0, 0)}, "points"),
        ({"scores": scores(3, 2, 1, 0, 0)}, "score_too_high"),
        ({"talents": ("riposte",)}, "talents"),
        ({"basket": {"mail": 1, "rope": 1}}, "overspent"),
        ({"name": ""}, "unnamed"),
    ],
)
def test_each_step_is_checked(change, reason):
    draft = replace(LEGAL, **change)
    assert [f.reason for stage in Stage for f in Review(draft, purse=200).flaws(stage)] == [reason]


def test_a_bow_without_arrows_or_food_is_legal_and_ill_advised():
    archer = hero_from(replace(LEGAL, basket={"bow": 1}), id="ana", purse=200)
    assert [flaw.reason for flaw in advice(archer)] == ["no_arrows", "no_rations"]


@pytest.mark.parametrize("purse", [0, 60, 200, 5000])
def test_what_is_rolled_is_legal(purse):
    for seed in range(100):
        draft = Roller(dice(seed), purse).the_rest(Draft())
        assert Review(draft, purse=purse).first_flawed is None


def test_a_rolled_hero_is_armed_fed_and_not_overloaded():
    for seed in range(300):
        hero = random_hero(dice(seed), id="ana", purse=200)
        assert hero.weapons
        assert not list(advice(hero))
        assert sum(item.hands for item in hero.in_hand) <= 2


def test_a_rolled_name_is_not_taken():
    taken = [name.upper() for name in LISTS.names[1:]]
    assert random_hero(dice(), id="ana", purse=200, taken_names=taken).name == LISTS.names[0]


def test_the_names_of_a_rolled_party_begin_and_end_differently():
    for seed in range(30):
        names = []
        for _ in range(6):
            names.append(Roller(dice(seed), 200, names).again(Draft(), Stage.NAME).name)
        assert len({name[0] for name in names}) == len({name[-2:] for name in names}) == 6


def test_the_houses_backgrounds_are_rolled_with_the_books():
    spy, fence = Background("Spy"), Background("Fence", items=(Item(name="Scales"),))
    origins = Origins(house=House(backgrounds=(spy, fence)))

    def rolled(faces):
        return Roller(Script(faces), 200, origins=origins).again(Draft(), Stage.BACKGROUNDS)

    assert rolled("table 1; table 1").backgrounds == (spy, fence)
    assert rolled("table 21; table 3; table 101; table 2").backgrounds == LEGAL.backgrounds


def test_a_roll_among_the_houses_backgrounds_never_gives_one_twice():
    spy, fence = Background("Spy"), Background("Fence")
    roller = Roller(dice(), 200, origins=Origins(house=House(backgrounds=(spy, fence))))
    draft = roller.house_background(Draft(backgrounds=(spy, None)), 1)
    assert draft.backgrounds == roller.house_background(draft, 0).backgrounds == (spy, fence)


def test_rolling_the_rest_keeps_every_choice():
    begun = Draft(name="Ana", talents=("riposte",), scores=scores(0, 0, 0, 0, 2))
    draft = Roller(dice(), 200).the_rest(begun)
    assert (draft.name, draft.talents[0], draft.scores["charisma"]) == ("Ana", "riposte", 2)


def test_rolling_again_spares_what_the_player_wrote():
    written = LEGAL.telling(goal="Find my brother")
    story = Roller(dice(), 200).again(written, Stage.ARC).story
    assert story.goal == "Find my brother"
    assert story.arc in LISTS.arcs

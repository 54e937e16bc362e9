"""The content files say what the rulebook says, in both languages."""

import re
from collections import Counter
from dataclasses import fields, is_dataclass

import pytest

from palantir.rules import usage
from palantir.rules.names import folded
from palantir.rules.palantir import book
from palantir.rules.palantir.book import Shelf
from palantir.rules.palantir.effects import Does, Effect, When
from palantir.rules.palantir.items import Kind

TABLES = {
    "talents": book.TALENTS,
    "peoples": book.PEOPLES,
    "creatures": book.CREATURES,
    "catalogue": book.CATALOGUE,
    "backgrounds": book.BACKGROUNDS,
    "careers": book.CAREERS,
}
LISTS = {
    name: getattr(book.LISTS, name)
    for name in ("traits", "desires", "goals", "personalities", "arcs")
}
WORDED_FIELDS = {"name", "text", "description", "notes", "setting", "label"}


def wordings(entry):
    """Every name and text of an entry, however deep."""
    for field in fields(entry):
        value = getattr(entry, field.name)
        if field.name == "knowledge":
            yield from value
        elif field.name in WORDED_FIELDS and value:
            yield value
        else:
            for part in value if isinstance(value, tuple) else (value,):
                if is_dataclass(part):
                    yield from wordings(part)


WORDINGS = LISTS | {
    name: [wording for entry in table.values() for wording in wordings(entry)]
    for name, table in TABLES.items()
}
NAMES = LISTS | {name: [entry.name for entry in table.values()] for name, table in TABLES.items()}


def effects(creature):
    return [effect for ability in creature.abilities for effect in ability.effects]


def prices(kind):
    return {key: ware.price for key, ware in book.CATALOGUE.items() if ware.kind is kind}


def test_each_table_has_its_size():
    assert len(book.TALENTS) == 8
    assert len(book.PEOPLES) == 12
    assert len(book.BOOK_CREATURES) == 8
    assert len(book.ORIGINAL_CREATURES) == 20
    assert len(book.CREATURES) == 28
    assert len(book.BACKGROUNDS) == 20
    assert len(book.CAREERS) == 100
    assert len(book.LISTS.names) == len(set(book.LISTS.names)) == 80
    assert {name: len(rows) for name, rows in LISTS.items()} == {
        "traits": 22,
        "desires": 22,
        "goals": 20,
        "personalities": 20,
        "arcs": 12,
    }


@pytest.mark.parametrize("table", WORDINGS)
def test_everything_is_written_in_both_languages(table):
    for wording in WORDINGS[table]:
        assert set(wording) == {"en", "fr"}, wording
        assert all(wording.values()), wording


@pytest.mark.parametrize("table", WORDINGS)
def test_french_is_typeset_as_french(table):
    for wording in WORDINGS[table]:
        assert not re.search("'|(?<!\u202f)[:;?!%]", wording["fr"]), wording


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("table", NAMES)
def test_no_two_entries_share_a_name(table, language):
    names = Counter(folded(name[language]) for name in NAMES[table])
    assert [name for name, count in names.items() if count > 1] == []


def test_a_background_and_a_career_never_share_a_key():
    assert book.BACKGROUNDS.keys().isdisjoint(book.CAREERS)


@pytest.mark.parametrize(
    ("key", "base_period", "boost_cost", "boost_period", "one_counter"),
    [
        ("precise_strike", "fight", 2, "fight", True),
        ("riposte", "round", 2, "round", True),
        ("enduring", None, 1, "fight", False),
        ("hunters_eye", None, 2, None, False),
        ("silver_tongue", None, 2, "scene", False),
        ("heart_reader", "scene", 1, None, False),
        ("magic_sense", None, 1, None, False),
        ("world_lore", "session", 2, None, False),
    ],
)
def test_talents_have_the_books_costs_and_limits(
    key, base_period, boost_cost, boost_period, one_counter
):
    talent = book.TALENTS[key]
    base, boost = talent.base, talent.boost
    assert (base.key, base.cost, base.once_per) == (key, 0, base_period)
    assert (boost.key, boost.cost, boost.once_per) == (f"{key}_boost", boost_cost, boost_period)
    assert (boost.counter == base.counter) is one_counter
    assert base.name == boost.name == talent.name


def test_six_gifts_are_daily():
    daily = {key for key, people in book.PEOPLES.items() if people.gift.once_per == "day"}
    assert daily == {"hobbits", "bree_folk", "dwarves", "dornish", "wildlings", "riverfolk"}


def test_five_gifts_are_more_than_a_reminder():
    at_sea = (Effect(Does.ADVANTAGE, When.FITTING),)
    gifts = {key: people.gift.effects for key, people in book.PEOPLES.items()}
    assert {key: gift for key, gift in gifts.items() if gift} == {
        "bardings": at_sea,
        "hobbits": (Effect(Does.VEIL, amount=3, label={"en": "Invisible", "fr": "Invisible"}),),
        "dornish": (Effect(Does.SHRUG_OFF, damage_types=("poison",)),),
        "ironborn": at_sea,
        "valyrian": (Effect(Does.HALVE, damage_types=("fire",)),),
    }


@pytest.mark.parametrize(
    ("key", "level", "endurance", "attacks", "damage"),
    [
        ("bandit", 1, 5, 1, 4),
        ("goblin", 1, 5, 2, 4),
        ("wolf", 2, 10, 1, 5),
        ("soldier", 3, 17, 1, 6),
        ("bear", 4, 20, 2, 7),
        ("troll", 5, 25, 2, 8),
        ("cursed_knight", 5, 29, 2, 8),
        ("dragon", 6, 30, 3, 9),
    ],
)
def test_creatures_have_the_books_numbers(key, level, endurance, attacks, damage):
    creature = book.BOOK_CREATURES[key]
    assert (creature.level, creature.max_endurance) == (level, endurance)
    assert (creature.attacks, creature.damage) == (attacks, damage)


def test_creatures_have_the_books_abilities():
    assert {key: effects(creature) for key, creature in book.BOOK_CREATURES.items()} == {
        "bandit": [Effect(Does.MORALE)],
        "goblin": [Effect(Does.ADVANTAGE, When.FITTING), Effect(Does.MORALE)],
        "wolf": [Effect(Does.ADVANTAGE, When.PACK)],
        "soldier": [Effect(Does.MORALE, When.LEADERLESS)],
        "bear": [Effect(Does.ACTION_POINTS, When.UNDER_HALF, amount=1)],
        "troll": [Effect(Does.REGENERATE, amount=3, damage_types=("fire", "acid"))],
        "cursed_knight": [],
        "dragon": [
            Effect(Does.RESIST, damage_types=("fire",)),
            Effect(Does.BREATH, dice="3d6", damage_types=("fire",)),
        ],
    }


def test_a_breath_comes_once_a_fight():
    for creature in book.CREATURES.values():
        for ability in creature.abilities:
            if ability.effect(Does.BREATH):
                assert (ability.key, ability.once_per) == ("breath", "fight")


def test_original_creatures_cover_every_level():
    levels = Counter(creature.level for creature in book.ORIGINAL_CREATURES.values())
    assert set(levels) == {1, 2, 3, 4, 5, 6}
    assert min(levels.values()) >= 3


@pytest.mark.parametrize("key", book.ORIGINAL_CREATURES)
def test_original_creatures_stay_near_the_on_the_fly_table(key):
    creature = book.ORIGINAL_CREATURES[key]
    assert abs(creature.endurance - 5 * creature.level) <= 2
    assert abs(creature.damage - (3 + creature.level)) <= 1


def test_original_creatures_use_the_whole_vocabulary():
    used = [effect for creature in book.ORIGINAL_CREATURES.values() for effect in effects(creature)]
    assert {effect.when for effect in used} == set(When)
    assert {effect.does for effect in used} == {
        "advantage",
        "disadvantage",
        "action_points",
        "resist",
        "vulnerable",
        "regenerate",
        "breath",
        "ongoing",
        "inflict",
        "poison",
        "morale",
    }
    assert all(effect.amount in usage.SIZES for effect in used if effect.does is Does.ONGOING)
    assert all(effect.label and effect.amount for effect in used if effect.does is Does.INFLICT)


@pytest.mark.parametrize(
    ("key", "hands", "reach", "ammunition", "price"),
    [
        ("sword", 1, "contact", "", 50),
        ("axe", 1, "contact", "", 50),
        ("mace", 1, "contact", "", 50),
        ("dagger", 1, "contact", "", 50),
        ("spear", 1, "contact", "", 50),
        ("greatsword", 2, "contact", "", 100),
        ("halberd", 2, "contact", "", 100),
        ("sling", 1, "near", "stones", 50),
        ("bow", 2, "distant", "arrows", 100),
    ],
)
def test_weapons_deal_1d6_and_take_a_slot_a_hand(key, hands, reach, ammunition, price):
    weapon = book.CATALOGUE[key]
    assert (weapon.kind, weapon.damage, weapon.price) == (Kind.WEAPON, "1d6", price)
    assert (weapon.hands, weapon.slots) == (hands, hands)
    assert (weapon.range, weapon.ammunition) == (reach, ammunition)


@pytest.mark.parametrize(
    ("key", "kind", "ammunition", "sides"),
    [
        ("arrows", Kind.AMMUNITION, "arrows", 8),
        ("sling_stones", Kind.AMMUNITION, "stones", 8),
        ("rations", Kind.RATIONS, "", 6),
        ("torches", Kind.GEAR, "", 6),
    ],
)
def test_supplies_start_on_their_usage_die(key, kind, ammunition, sides):
    ware = book.CATALOGUE[key]
    assert (ware.kind, ware.ammunition, ware.usage) == (kind, ammunition, sides)


@pytest.mark.parametrize(
    ("key", "price"),
    [("gambeson", 100), ("helmet", 100), ("mail", 200), ("breastplate", 500), ("plate", 500)],
)
def test_each_piece_of_armour_gives_one_point_for_one_slot(key, price):
    ware = book.CATALOGUE[key]
    assert (ware.kind, ware.piece, ware.price) == (Kind.ARMOUR, key, price)
    assert (ware.armour, ware.slots) == (1, 1)


def test_a_shield_takes_a_hand_and_gives_no_armour():
    shield = book.CATALOGUE["shield"]
    assert (shield.kind, shield.price) == (Kind.SHIELD, 100)
    assert (shield.hands, shield.slots, shield.armour) == (1, 1, 0)


@pytest.mark.parametrize(
    ("key", "capacity", "price"),
    [
        ("mule", 50, 30),
        ("riding_horse", 80, 200),
        ("warhorse", 80, 10_000),
        ("cart", 200, 50),
        ("wagon", 800, 120),
        ("rowing_boat", 320, 50),
        ("fishing_boat", 2_000, 500),
        ("sloop", 8_000, 5_000),
    ],
)
def test_carriers_have_the_books_numbers_and_weigh_nothing(key, capacity, price):
    ware = book.CATALOGUE[key]
    assert (ware.kind, ware.slots, ware.capacity, ware.price) == (Kind.CARRIER, 0, capacity, price)


def test_animals_have_the_books_prices():
    assert prices(Kind.ANIMAL) == {
        "poultry": 5,
        "dog": 20,
        "pig": 20,
        "goat": 20,
        "cow": 100,
        "falcon": 1_000,
    }


def test_outfits_have_the_books_prices():
    assert list(prices(Kind.OUTFIT).values()) == [60, 120, 240, 600, 2_400, 12_000, 120_000]


def test_gear_is_priced_by_rarity():
    def on(shelf):
        return {ware.price for ware in book.CATALOGUE.values() if ware.shelf is shelf}

    assert on(Shelf.COMMON) == {5}
    assert on(Shelf.UNCOMMON) == {20}
    assert min(on(Shelf.RARE)) == 100


def test_a_background_has_three_fields_of_knowledge():
    assert {len(background.knowledge) for background in book.BACKGROUNDS.values()} == {3}


def test_a_career_has_three_items():
    assert {len(career.items) for career in book.CAREERS.values()} == {3}


def test_a_careers_weapon_is_as_good_as_a_bought_one():
    items = [item for career in book.CAREERS.values() for item in career.items]
    assert {(item.hands, item.damage) for item in items if item.kind is Kind.WEAPON} == {(1, "1d6")}

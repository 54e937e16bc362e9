import pytest

from palantir.rules.palantir.prompts import HeldRoll, Offer
from tests.rules.palantir.cast import Game, hero, refused


def wearing(ana=None, **design):
    game = Game(ana or hero())
    game.ana("make_item", to="ana", name="Heirloom", **design)
    id_ = game["ana"].items[-1].id
    game.ana("equip", item=id_)
    return game, id_


def test_a_magic_blade_and_a_talent_each_add_to_one_hit():
    ana = hero(talents=("precise_strike",))
    game, blade = wearing(ana, kind="weapon", damage="2D4 + 1", magic="extra_damage")
    (troll,) = game.start("troll", first="ana")
    game.ana("attack", "fate 12", target=troll, weapon=blade)
    game.ana("accept_roll", "damage 2", prompt=HeldRoll)
    game.ana("take_offer", "damage 3", prompt=Offer, power=blade)
    with refused("gone"):
        game.ana("take_offer", prompt=Offer, power=blade)
    game.ana("take_offer", "damage 4", prompt=Offer, power="precise_strike")
    assert (game[troll].endurance, game.table.prompts) == (25 - 11 - 3 - 4, {})


@pytest.mark.parametrize(("magic", "worn", "bare"), [("armour", 2, 0), ("action_points", 3, 1)])
def test_magic_works_only_while_worn(magic, worn, bare):
    game, ring = wearing(magic=magic, magic_amount=2)
    assert getattr(game["ana"], magic) == worn
    game.ana("unequip", item=ring)
    assert getattr(game["ana"], magic) == bare


def test_a_curse_weighs_on_its_attribute_unasked():
    game, _ = wearing(magic="disadvantage", magic_attribute="mind")
    game.ana("roll_attribute", "fate 12 2", attribute="mind")
    assert game.roll.kept == 2


def test_a_daily_charm_is_ticked_once():
    game, charm = wearing(magic="advantage", magic_once_per="day")
    game.ana("roll_attribute", "fate 12 2", attribute="mind", fitting=charm)
    with refused("already_used"):
        game.ana("roll_attribute", attribute="mind", fitting=charm)


def test_an_edit_keeps_a_names_languages_and_the_limit_on_hands():
    game = Game(hero("Ana", "sword", "shield"))
    game.ana("edit_item", item="ana_sword", name="Sword", kind="weapon", hands=2)
    sword = game.item("ana_sword")
    assert (sword.name["fr"], sword.equipped) == ("Épée", False)


@pytest.mark.parametrize(
    ("design", "reason", "field"),
    [
        ({"name": "  "}, "required", "name"),
        ({"name": "x" * 101}, "too_long", "name"),
        ({"slots": "many"}, "not_a_number", "slots"),
        ({"slots": "-1"}, "too_small", "slots"),
        ({"hands": "3"}, "too_large", "hands"),
        ({"usage": "7"}, "not_a_usage_die", "usage"),
        ({"damage": "2d"}, "not_dice", "damage"),
        ({"kind": "spaceship"}, "invalid", "kind"),
        ({"usage": "6", "count": "2"}, "usage_or_count", "count"),
    ],
)
def test_a_mistake_is_refused_beside_its_field(design, reason, field):
    with refused(reason, field=field):
        Game(hero()).ana("make_item", to="ana", **{"name": "Thing"} | design)

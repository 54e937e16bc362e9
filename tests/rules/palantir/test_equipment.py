from palantir.rules.palantir.items import Item, Kind
from tests.rules.palantir.cast import Game, hero, refused


def equipped(game):
    return [item.id for item in game["ana"].items if item.equipped]


def test_two_hands_leave_no_room_for_a_shield_with_a_greatsword():
    game = Game(hero("Ana", "sword", "shield", "greatsword"))
    assert equipped(game) == ["ana_sword", "ana_shield"]
    game.ana("equip", item="ana_greatsword")
    assert equipped(game) == ["ana_greatsword"]
    game.ana("equip", item="ana_shield")
    assert equipped(game) == ["ana_shield"]


def test_a_weapon_replaces_a_weapon_before_a_shield():
    game = Game(hero("Ana", "shield", "sword", "axe"))
    game.ana("equip", item="ana_axe")
    assert equipped(game) == ["ana_shield", "ana_axe"]


def test_a_second_helmet_or_a_third_plate_takes_anothers_place():
    game = Game(hero("Ana", "helmet", "helmet", "plate", "plate", "plate"))
    game.ana("equip", item="ana_helmet_2")
    game.ana("equip", item="ana_plate_3")
    assert equipped(game) == ["ana_helmet_2", "ana_plate", "ana_plate_3"]


def test_what_is_broken_is_useless_until_repaired():
    game = Game(hero("Ana", "mail"))
    game.ana("break_item", item="ana_mail")
    with refused("is_broken"):
        game.ana("equip", item="ana_mail")
    game.ana("repair_item", item="ana_mail")
    game.ana("equip", item="ana_mail")
    assert game["ana"].armour == 1


def test_a_repair_does_not_make_a_third_hand():
    axe = Item(id="axe", name="Axe", kind=Kind.WEAPON, hands=1, equipped=True, broken=True)
    game = Game(hero("Ana", axe, "greatsword"))
    game.ana("repair_item", item="axe")
    assert equipped(game) == ["ana_greatsword"]


def test_of_two_torches_the_right_one_goes():
    game = Game(hero("Ana", "torches", "torches"))
    game.ana("use_item", "usage 1", item="ana_torches")
    game.ana("drop_item", item="ana_torches_2")
    assert [(item.id, item.usage) for item in game["ana"].items] == [("ana_torches", 4)]
    game.ana("use_item", "usage 2", item="ana_torches")
    with refused("is_empty"):
        game.ana("use_item", item="ana_torches")

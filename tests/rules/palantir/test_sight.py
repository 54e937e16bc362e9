import pytest

from palantir.rules.palantir import sight
from tests.rules.palantir.cast import Game, group, hero, refused


def test_nothing_done_to_a_hidden_creature_reaches_the_players():
    game = Game(hero())
    game.start("wolf", first="ana")
    seen = sight.public(game.table)
    game.gm("reinforce", groups=[group("dragon", hidden=True)])
    assert game.public == []
    dragon = list(game.table.fight.foes)[1]
    for name, args in [
        ("affect", {"amount": 20, "targets": dragon}),
        ("rename_creature", {"foe": dragon, "name": "Smaug"}),
        ("add_condition", {"who": dragon, "name": "Asleep"}),
        ("use_ability", {"foe": dragon, "ability": "breath"}),
        ("use_ability", {"foe": dragon, "ability": "breath", "override": True}),
        ("change_side", {"foe": dragon, "side": "heroes"}),
        ("adjust_creature", {"foe": dragon, "value": "endurance", "change": "0"}),
        ("withdraw", {"who": dragon}),
    ]:
        game.gm(name, **args)
        assert (game.public, sight.public(game.table)) == ([], seen), name


@pytest.mark.parametrize("name", ["attack", "hand_over", "add_condition"])
def test_a_hidden_creature_is_refused_like_one_that_does_not_exist(name):
    game = Game(hero())
    (dragon,) = game.start(group("dragon", hidden=True), first="ana")
    for id_ in (dragon, "nobody"):
        with refused("gone", details={}):
            game.ana(name, target=id_, to=id_, who=id_, name="Seen")


@pytest.mark.parametrize(
    ("lost", "health"),
    [(1, "hurt"), (9, "hurt"), (10, "badly_hurt"), (15, "staggering"), (20, "dead")],
)
def test_players_see_a_creatures_state_in_words(lost, health):
    game = Game(hero())
    (bear,) = game.start("bear")
    game.gm("affect", amount=lost, targets=bear)
    assert [foe.health for foe in sight.seen_foes(game.table)] == [health]

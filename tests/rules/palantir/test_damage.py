import pytest

from palantir.rules.palantir.effects import Does, Effect
from palantir.rules.palantir.table import Tally
from palantir.rules.palantir.terms import DamageType
from tests.rules.palantir.cast import Game, beast, hero

VULNERABLE = Effect(Does.VULNERABLE, damage_types=(DamageType.PHYSICAL,))
RESISTANT = Effect(Does.RESIST, damage_types=(DamageType.PHYSICAL,))


@pytest.mark.parametrize(
    ("effects", "dice", "dealt"),
    [
        ([VULNERABLE], "damage 1; damage 4", 4),
        ([VULNERABLE], "damage 3; damage 2", 3),
        ([RESISTANT], "damage 1; damage 4", 1),
        ([VULNERABLE, RESISTANT], "damage 2", 2),
    ],
)
def test_vulnerability_and_resistance_roll_twice_unless_they_cancel(effects, dice, dealt):
    game = Game(hero("Ana"))
    (foe,) = game.start(beast(*effects), first="ana")
    game.ana("attack", f"fate 10; {dice}", target=foe)
    assert game[foe].endurance == 20 - dealt


def test_as_many_wounds_as_its_level_kill_a_creature_with_endurance_left():
    game = Game(hero("Ana", level=2))
    (foe,) = game.start(beast(level=2), first="ana")
    game.ana("attack", "fate 12; damage 1", target=foe)
    assert not game[foe].dead
    game.ana("attack", "fate 12; damage 1", target=foe)
    assert (game[foe].dead, game[foe].endurance) == (True, 10)
    assert game.table.fight.tallies == {"ana": Tally(dealt=10, felled=1)}

import random
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import count, product

import pytest

from combat.palantir.forecasts import worker
from palantir.rules.dice import RandomDice
from palantir.rules.figures import Side
from palantir.rules.palantir.book import CREATURES, TALENTS, Creature
from palantir.rules.palantir.effects import Does, Effect
from palantir.rules.palantir.forecast import Estimate, Forecast, Verdict, play_many, stage
from palantir.rules.palantir.hero import Consciousness
from palantir.rules.palantir.homebrew import OwnCondition
from palantir.rules.palantir.house import House
from palantir.rules.palantir.table import Table
from tests.rules.palantir.cast import Script, beast, group, hero, random_hero, refused

BRUTE = Creature(name="Brute", level=2, endurance=9, attacks=1, damage=4)


def staged(heroes, *groups):
    table = Table(heroes={each.id: each for each in heroes})
    return stage(table, table.heroes, groups)


def forecast(snapshot, fights=200):
    return Forecast.of(snapshot, play_many(snapshot, RandomDice(random.Random(0)), fights))


def ana(**fields):
    return hero("Ana", "sword", strength=2, **fields)


def rolls_of(score):
    """The chances of a critical success, a success, a failure and a critical failure."""
    handfuls = list(product(range(2, 12), *[range(1, 7)] * score))
    successes = sum(sum(faces) >= 10 + 2 * score for faces in handfuls)
    success = Fraction(successes, 12 * 6**score)
    return Fraction(1, 12), success, Fraction(10, 12) - success, Fraction(1, 12)


def exact_duel():
    """Ana against the brute, from the book alone: her chance to win, and the mean rounds and loss.

    A wound disfavours her strength, and she then dodges (25%) rather than parries.
    """
    sound, feeble = rolls_of(2), rolls_of(0)
    # Disfavoured: the worse of two fate dice, and a d6 taken off.
    throws = list(product(range(1, 13), range(1, 13), *[range(1, 7)] * 3))
    hits = sum(1 < min(f, g) < 12 and min(f, g) + a + b - m >= 14 for f, g, a, b, m in throws)
    hit = Fraction(hits, len(throws))
    disfavoured = Fraction(1, 144), hit, Fraction(143, 144) - hit, 0

    def blows(wounded, brute, scars):
        critical, success, *misses = disfavoured if wounded else sound
        yield sum(misses), brute, scars
        for face in range(1, 7):
            yield success / 6, brute - face, scars
            yield critical / 6, brute - 6 - face, scars + 1

    def answers(wounded):
        """Each chance, with what she loses and whether it wounds her."""
        critical, success, failure, fumble = feeble if wounded else sound
        yield critical + success, 0, False
        yield failure, 4, False
        yield fumble * feeble[0], 2, False
        yield fumble * feeble[1], 4, False
        yield fumble * (feeble[2] + feeble[3]), 4, True

    @cache
    def from_here(*state):
        endurance, wounded, brute, scars = state
        again, victory, rounds, lost = 0, 0, 1, 0
        for chance, left, marks in blows(wounded, brute, scars):
            if left <= 0 or marks == 2:
                victory += chance
                continue
            for then, loss, wound in answers(wounded):
                both, after = chance * then, (endurance - loss, wounded or wound, left, marks)
                lost += both * min(loss, endurance)
                if after == state:
                    again += both
                elif loss < endurance and not (wounded and wound):
                    later = from_here(*after)
                    victory, rounds, lost = (
                        so_far + both * more
                        for so_far, more in zip((victory, rounds, lost), later, strict=True)
                    )
        return tuple(total / (1 - again) for total in (victory, rounds, lost))

    return from_here(10, False, 9, 0)


def test_a_duel_agrees_with_an_exact_calculation_within_its_margin():
    duel = staged([ana()], group(BRUTE))
    shares = [worker.play_share(duel, share, clock=lambda: 0) for share in range(worker.SHARES)]
    result = Forecast.of(duel, [ending for share in shares for ending in share])
    victory, rounds, lost = exact_duel()

    assert result.fights == 1000
    for estimate, exact in (
        (result.victory, victory),
        (result.fall, 1 - victory),
        (result.death, (1 - victory) / 12),
        (result.rounds, rounds),
        (result.lost, lost),
    ):
        assert estimate.low <= exact <= estimate.high


def test_the_margin_is_wilsons_and_never_nothing():
    half, never = Estimate.of_chance([True, False] * 500), Estimate.of_chance([False] * 1000)

    assert (half.low, half.high) == pytest.approx((0.4691, 0.5309), abs=1e-4)
    assert (never.value, never.high) == pytest.approx((0, 0.0038), abs=1e-4)


def test_it_stops_at_two_seconds_with_the_count_reached():
    clock = count(step=0.01).__next__  # each turn takes a hundredth

    endings = worker.play_share(staged([ana()], group(BRUTE)), 0, clock=clock)

    assert 10 < len(endings) < 100
    assert clock() == pytest.approx(2.02, abs=0.011)


def test_the_real_table_is_left_as_it_was():
    table = Table(heroes={"ana": ana()})

    forecast(stage(table, ["ana"], [group("dragon")]), 20)

    assert table == Table(heroes={"ana": ana()})


def test_it_takes_the_party_as_it_stands():
    fresh, spent = (forecast(staged([ana(endurance=n)], group(BRUTE))) for n in (10, 1))

    assert spent.victory.high < fresh.victory.low


def test_allies_help_and_hidden_enemies_count():
    alone = forecast(staged([ana()], group(BRUTE)))
    helped = forecast(staged([ana()], group(BRUTE), group("bear", side=Side.HEROES)))

    assert helped.victory.low > alone.victory.high
    assert forecast(staged([ana()], group(BRUTE, hidden=True))) == alone


def test_a_condition_of_the_tables_own_keeps_its_victim_from_acting():
    spider = group(beast(Effect(Does.INFLICT, label="Webbed"), endurance=9, attacks=1, damage=1))
    houses = House(), House(conditions=(OwnCondition(name="Webbed", helpless=True),))

    free, webbed = (
        forecast(stage(Table(heroes={"ana": ana()}, house=house), ["ana"], [spider]), 60)
        for house in houses
    )

    assert webbed.victory.high < free.victory.low


def test_a_hero_stabilises_a_dying_companion_before_attacking():
    bo = hero("Bo", endurance=0, consciousness=Consciousness.DYING, countdown=1)
    dice = Script("fate 12; fate 12; damage 6")  # she parries, and kills in the next round

    (ending,) = play_many(staged([ana(), bo], group(BRUTE)), FirstTarget(dice), 1)

    assert (ending.won, ending.fall, ending.death, ending.rounds) == (True, False, False, 2)


class FirstTarget:
    def __init__(self, script):
        self.script = script

    def roll(self, dice, who):
        return [1] if dice[0].role == "luck" else self.script.roll(dice, who)


def test_a_fight_that_nobody_can_win_ends():
    wall = replace(BRUTE, level=20, endurance=9000, damage=0)

    result = forecast(staged([ana(constitution=30)], group(wall)), 5)

    assert (result.victory.value, max(result.lengths)) == (0, 50)


@pytest.mark.parametrize(
    ("groups", "verdict"),
    [(group("tithe_crow"), Verdict.EASY), (group("dragon"), Verdict.HOPELESS)],
)
def test_one_word_sums_it_up(groups, verdict):
    assert forecast(staged([ana()], groups)).verdict is verdict


def test_it_needs_an_enemy_and_a_hero_who_is_awake():
    with refused("no_enemies"):
        staged([ana()], group("wolf", side=Side.HEROES))
    with refused("nobody_chosen"):
        staged([ana(consciousness=Consciousness.STABLE)], group("wolf"))


@pytest.mark.parametrize("key", CREATURES)
def test_the_tactic_never_asks_for_what_the_rules_refuse(key):
    chance = random.Random(key)
    heroes = [random_hero(RandomDice(chance), id=f"hero_{n}", purse=200) for n in range(4)]
    for each in heroes:
        each.level, each.talents = chance.randint(1, 6), tuple(chance.sample(sorted(TALENTS), 5))
    ally = group(chance.choice(sorted(CREATURES)), side=Side.HEROES)

    assert forecast(staged(heroes, group(key, 3, leader=True), ally), 25).fights == 25

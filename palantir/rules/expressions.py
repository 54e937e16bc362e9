"""Whatever can be typed in the dice tray: `2d6+1d4−1`, `4d6kh3`, `3d6×10`, `Δ8`, `4-sur-6`."""

import re
from dataclasses import dataclass

from palantir.rules import limits
from palantir.rules.notation import pool, tidy
from palantir.rules.refusal import Refusal

NUMBER = "[0-9]{1,9}"
USAGE = re.compile(rf"(?:[δ∆]|ud?|du)({NUMBER})")
LUCK = re.compile(rf"({NUMBER})-?(?:sur|in)-?({NUMBER})")
TERM = re.compile(
    rf"(?P<sign>[+-])(?:(?P<dice>[0-9]{{0,9}}d{NUMBER})(?:k(?P<end>[hl]?)(?P<keep>{NUMBER}))?"
    rf"|(?P<number>{NUMBER}))(?:[x×*](?P<times>{NUMBER}))?"
)


@dataclass(frozen=True, slots=True)
class Handful:
    count: int
    sides: int
    keep: int  # how many count, from the highest down, or if `lowest` from the lowest up
    lowest: bool
    times: int  # negative when the dice are subtracted


@dataclass(frozen=True, slots=True)
class Sum:
    handfuls: tuple[Handful, ...]
    bonus: int


@dataclass(frozen=True, slots=True)
class Usage:
    sides: int


@dataclass(frozen=True, slots=True)
class Luck:
    most: int
    sides: int


def read(text: str) -> Sum | Usage | Luck:
    plain = tidy(text).replace("d%", "d100")
    if found := USAGE.fullmatch(plain):
        return Usage(int(found[1]))
    if found := LUCK.fullmatch(plain):
        luck = Luck(int(found[1]), pool(f"d{found[2]}").sides)
        if not 1 <= luck.most < luck.sides:
            raise Refusal("not_luck")
        return luck
    return _sum(plain if plain.startswith(("+", "-")) else f"+{plain}", text)


def _sum(plain: str, text: str) -> Sum:
    terms = list(TERM.finditer(plain))
    if "".join(term[0] for term in terms) != plain or not any(term["dice"] for term in terms):
        raise Refusal("not_an_expression", text=text)
    handfuls, bonus = [], 0
    for term in terms:
        times = int(term["sign"] + (term["times"] or "1"))
        if term["number"]:
            bonus += times * int(term["number"])
            continue
        dice = pool(term["dice"])
        keep = int(term["keep"] or dice.count)
        if not 1 <= keep <= dice.count:
            raise Refusal("keeps_too_many", most=dice.count)
        handfuls.append(Handful(dice.count, dice.sides, keep, term["end"] == "l", times))
    if sum(handful.count for handful in handfuls) > limits.DICE:
        raise Refusal("dice_count", most=limits.DICE)
    return Sum(tuple(handfuls), bonus)

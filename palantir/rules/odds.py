"""Exact chances, as fractions."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction

Distribution = Mapping[int, Fraction]


def total(dice: Sequence[Sequence[int]]) -> Distribution:
    """The chance of each sum, given what each face of each die is worth."""
    ways, throws = Counter({0: 1}), 1
    for faces in dice:
        sums: Counter[int] = Counter()
        for so_far, count in ways.items():
            for face in faces:
                sums[so_far + face] += count
        ways, throws = sums, throws * len(faces)
    return {value: Fraction(count, throws) for value, count in ways.items()}


def at_least(distribution: Distribution, target: int) -> Fraction:
    return sum((chance for value, chance in distribution.items() if value >= target), Fraction())


def kept(sides: int, edge: int) -> Distribution:
    """One die; with a positive edge the better of two, with a negative one the worse."""
    faces = range(1, sides + 1)
    if edge == 0:
        return dict.fromkeys(faces, Fraction(1, sides))
    ranked = faces if edge > 0 else reversed(faces)
    return {face: Fraction(2 * rank + 1, sides**2) for rank, face in enumerate(ranked)}

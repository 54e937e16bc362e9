"""What making and keeping heroes needs from a game."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Heroes:
    pass


HEROES: dict[str, Heroes] = {}

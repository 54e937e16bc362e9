"""What the bestiary needs from a game."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Creatures:
    pass


CREATURES: dict[str, Creatures] = {}

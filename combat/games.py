"""What preparing a fight needs from a game."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Fights:
    pass


FIGHTS: dict[str, Fights] = {}

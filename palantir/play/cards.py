"""What the game needs from someone now. The first card on a screen is the highlighted one."""

from types import SimpleNamespace

from palantir.campaigns import real_dice
from palantir.campaigns.games import game_of
from palantir.campaigns.models import Seat

MOST_FACES_TO_TAP = 20


class Card(SimpleNamespace):
    def __init__(self, template: str, id_: str, *, wanted: bool = True, **data: object) -> None:
        """A card that is not `wanted` only informs, and is never highlighted."""
        super().__init__(template=template, id=id_, wanted=wanted, **data)


def dice_cards(seat: Seat) -> list[Card]:
    terms = game_of(seat.campaign).says.terms
    return [
        Card(
            "play/real_dice.html",
            wanted.id,
            wanted=wanted.seat_id == seat.id,
            asked=wanted,
            dice=[
                {
                    "field": f"die_{index}",
                    "sides": die["sides"],
                    "role": terms[f"die_{die['role']}"],
                    "faces": range(1, die["sides"] + 1)
                    if die["sides"] <= MOST_FACES_TO_TAP
                    else (),
                }
                for index, die in enumerate(wanted.wanted)
            ],
        )
        for wanted in real_dice.waiting_for(seat)
    ]

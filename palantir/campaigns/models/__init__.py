from palantir.campaigns.models.journal import Entry, Prompt, WantedDice
from palantir.campaigns.models.seats import Campaign, Seat, SeatRequest

__all__ = ["Campaign", "Entry", "Prompt", "Seat", "SeatRequest", "WantedDice"]

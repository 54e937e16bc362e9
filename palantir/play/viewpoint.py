"""A party of any game, from one seat."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, Generic

from django.db.models import QuerySet
from django.http import Http404

from characters.keeping.portraits import portrait_urls
from combat.encounters import notes_for
from palantir.campaigns.models import Seat
from palantir.campaigns.screens import Sitting
from palantir.compiled import compiled
from palantir.rules.party import H, Status, plays
from palantir.wording.party import WORDING


@compiled
def _seats(campaign_id: str) -> QuerySet[Seat]:
    return Seat.objects.filter(campaign=campaign_id)


class PartyView(Generic[H]):
    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self.seat = sitting, sitting.seat
        self.heroes: Mapping[str, H] = sitting.state.heroes
        self.is_gm = bool(self.seat and self.seat.is_gm)

    def hero_or_404(self, id_: str) -> H:
        if id_ not in self.heroes:
            raise Http404
        return self.heroes[id_]

    def plays(self, hero: H) -> bool:
        return self.seat is not None and plays(self.seat.actor, hero)

    def controls(self, hero: H) -> bool:
        return self.is_gm or self.plays(hero)

    def owns(self, hero: H) -> bool:
        return self.is_gm or (self.seat is not None and hero.player == self.seat.id)

    @cached_property
    def mine(self) -> list[H]:
        return [hero for hero in self.heroes.values() if self.plays(hero) and hero.adventuring]

    @cached_property
    def seats(self) -> dict[str, Seat]:
        return {seat.id: seat for seat in _seats(self.sitting.campaign.id)}

    def player_of(self, hero: H) -> Seat | None:
        return self.seats.get(hero.borrower or hero.player or "")

    def someone_else_plays(self, hero: H) -> bool:
        """Then a button on the GM's screen would take that player's roll away."""
        player = self.player_of(hero) if self.is_gm and not self.plays(hero) else None
        return player is not None and player.awake

    @cached_property
    def portraits(self) -> dict[str, str]:
        return portrait_urls(self.sitting.campaign.id) if self.seat else {}

    def fight_notes(self) -> str:
        """Those that the GM wrote on the encounter, for the GM alone."""
        fight = self.sitting.state.fight
        return notes_for(self.sitting.campaign.id, fight.id) if fight and self.is_gm else ""

    def _without_a_hero(self, adventuring: list[H]) -> list[str]:
        playing = {id_ for hero in adventuring for id_ in (hero.player, hero.borrower)}
        return [seat.name for seat in self.seats.values() if not (seat.is_gm or seat.id in playing)]

    def row(self, hero: H) -> dict[str, Any]:
        """One line of the roster or of the tracker."""
        player = self.player_of(hero) if self.seat else None
        elsewhere = player is not None and player != self.seat
        return {
            "id": hero.id,
            "hero": hero,
            "portrait": self.portraits.get(hero.id),
            "controls": self.controls(hero),
            "player": player and player.name,
            "asleep": self.is_gm and elsewhere and not (player and player.awake),
        }

    def roster(self) -> dict[str, Any]:
        """What `play/parts/welcome.html` and `departed.html` need, and a row for each hero."""
        heroes = self.heroes.values()
        adventuring = [hero for hero in heroes if hero.adventuring]
        mourned = [hero for hero in heroes if hero.status is Status.DEAD and self.plays(hero)]
        return {
            "mourned": mourned[-1] if mourned else None,
            "roster": [self.row(hero) for hero in adventuring],
            "unclaimed": [hero for hero in adventuring if hero.player is None],
            "heroless": not self.is_gm and not self.mine,
            "without_a_hero": self._without_a_hero(adventuring) if self.is_gm else [],
            "departed": [
                {
                    "hero": hero,
                    "status": WORDING.terms[hero.status],
                    "replaceable": hero.status is Status.DEAD and self.owns(hero),
                }
                for hero in heroes
                if not hero.adventuring
            ],
        }

    def custody(self, hero: H) -> dict[str, Any]:
        """What `play/parts/custody.html` needs."""
        statuses = [s for s in Status if self.is_gm or Status.DEAD not in (s, hero.status)]
        return {
            "hero": hero,
            "owns": self.owns(hero),
            "statuses": {status: WORDING.terms[status] for status in statuses},
            "borrower": self.seats.get(hero.borrower or ""),
            "others": [seat for seat in self.seats.values() if seat.id != hero.player],
        }

"""What a person has lately deleted, or could bring back for their table."""

from dataclasses import dataclass
from datetime import datetime
from math import ceil

from django.urls import reverse
from django.utils import timezone

from characters.keeping import recovering
from palantir.campaigns import deleting
from palantir.campaigns.models import Campaign


@dataclass(frozen=True)
class Deleted:
    name: str
    at: datetime
    url: str
    is_hero: bool
    table: str = ""

    @property
    def days_left(self) -> int:
        return ceil((self.at + deleting.GRACE - timezone.now()).total_seconds() / 86_400)


def of(user_id: int) -> list[Deleted]:
    campaigns = deleting.recoverable_by(user_id).prefetch_related("characters")
    heroes = recovering.recoverable_by(user_id).select_related("campaign").defer("file")
    found = [*map(_campaign, campaigns)] + [
        Deleted(
            hero.name,
            hero.deleted_at,
            reverse("deleted_hero", args=[hero.campaign_id, hero.id]),
            is_hero=True,
            table=hero.campaign.name,
        )
        for hero in heroes
    ]
    return sorted(found, key=lambda deleted: deleted.at, reverse=True)


def _campaign(campaign: Campaign) -> Deleted:
    assert campaign.deleted_at
    # A hero made alone is deleted with the campaign that their player never sees.
    named = next(iter(campaign.characters.all()), campaign) if campaign.is_solo else campaign
    url = reverse("deleted_campaign", args=[campaign.id])
    return Deleted(named.name, campaign.deleted_at, url, is_hero=campaign.is_solo)

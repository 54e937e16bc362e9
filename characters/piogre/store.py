"""Where heroes lie in the database."""

from characters import identity
from characters.models.piogre import PiogreSheet
from palantir.campaigns.columns import Shape
from palantir.campaigns.models import Campaign
from palantir.campaigns.rows import Stored
from palantir.rules.piogre.characters import Hero
from palantir.rules.piogre.table import Options, Table

HERO, OPTIONS = Shape(Hero), Shape(Options)
ELSEWHERE = ("id", "rules", *identity.COLUMNS)


def options_at(campaign: Campaign | None) -> Options:
    """A hero made alone has the usual ones."""
    return OPTIONS.read(campaign.options if campaign else {})


def load(campaign_id: str) -> dict[str, Hero]:
    return {row["id"]: HERO.read(row) for row in identity.sheets(PiogreSheet, campaign_id)}


TABLES: list[Stored[Table]] = [
    identity.CHARACTERS,
    Stored(PiogreSheet, lambda table: table.heroes, lambda hero: HERO.columns(hero, ELSEWHERE)),
]

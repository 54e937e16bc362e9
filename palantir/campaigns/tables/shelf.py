"""Finding a campaign's tables, its own and the built-in ones."""

from dataclasses import dataclass

from django.db.models import Q
from django.http import Http404

from palantir.campaigns.models import Campaign
from palantir.campaigns.tables.models import CampaignTable
from palantir.rules.names import Name, folded, matches
from palantir.rules.notation import Pool
from palantir.rules.tables.built_in import built_in
from palantir.rules.tables.table import RandomTable


@dataclass(frozen=True)
class Spine:
    """A table as a list shows it."""

    key: str
    title: Name
    die: Pool
    # The built-in table that it stands in for: its key, and its title.
    role: str = ""
    stands_for: Name = ""


def find(campaign: Campaign, key: str) -> RandomTable | None:
    """What is rolled for this key: a stand-in comes before the built-in table."""
    own = campaign.random_tables.filter(Q(id=key) | Q(stands_for=key)).first()
    return own.table if own else built_in(campaign.game).get(key)


def opened(campaign: Campaign, key: str) -> tuple[RandomTable, CampaignTable | None]:
    """The table of this very key, and its row unless it is built in."""
    if own := campaign.random_tables.filter(id=key).first():
        return own.table, own
    if table := built_in(campaign.game).get(key):
        return table, None
    raise Http404


def stand_ins(campaign: Campaign | None) -> dict[str, RandomTable]:
    rows = campaign.random_tables.exclude(stands_for="") if campaign else ()
    return {row.stands_for: row.table for row in rows}


def search(campaign: Campaign, query: str) -> tuple[list[Spine], list[Spine]]:
    """The GM's own by title, then the built-in ones that nothing stands in for."""
    given = built_in(campaign.game)
    rows = sorted(campaign.random_tables.defer("entries"), key=lambda r: (folded(r.title), r.id))
    own = [
        Spine(row.id, row.title, row.die, row.stands_for, title_of(campaign, row.stands_for))
        for row in rows
    ]
    replaced = {row.stands_for for row in rows}
    rest = [Spine(key, each.title, each.die) for key, each in given.items() if key not in replaced]
    return (
        [spine for spine in own if matches(query, spine.title, spine.stands_for)],
        [spine for spine in rest if matches(query, spine.title)],
    )


def title_of(campaign: Campaign, key: str) -> Name:
    """That of a built-in table, if there is one of this key."""
    table = built_in(campaign.game).get(key)
    return table.title if table else ""

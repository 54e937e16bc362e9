"""Rolls on tables go through the one write path, for the journal and for real dice."""

from functools import partial

from palantir.campaigns.games import Aid
from palantir.campaigns.tables import shelf
from palantir.rules.tables import rolling
from palantir.wording.tables import WORDING

TABLES: Aid[rolling.Shelf] = Aid(
    commands=rolling.COMMANDS.registered,
    # A roll reads the one or two tables that it needs, and changes none.
    load=lambda campaign: partial(shelf.find, campaign),
    tables=(),
    step=rolling.step,
    public=lambda _: None,
    wording=WORDING,
)

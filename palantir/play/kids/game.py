"""2d6 Adventures as the shared parts see it."""

from django.utils.translation import gettext_lazy as _

from characters.kids import store as heroes
from combat.kids import store as fights
from palantir.campaigns import models, stores
from palantir.campaigns.columns import Shape
from palantir.campaigns.games import Game
from palantir.rules.kids import service, sight
from palantir.rules.kids.table import Request, Table
from palantir.wording.kids import WORDING

REQUEST = Shape(Request)


def load(campaign: models.Campaign) -> Table:
    table = heroes.load(campaign)
    table.fight = fights.load(campaign.id)
    table.requests = stores.prompts_of(campaign, REQUEST)
    return table


KIDS = Game(
    key="kids",
    name=_("2d6 Adventures"),
    pitch=_("For children: two dice, big pictures and no sums."),
    load=load,
    tables=[*heroes.TABLES, *fights.TABLES, stores.prompts_table(lambda t: t.requests, REQUEST)],
    step=service.step,
    public=sight.public,
    wording=WORDING,
)

"""2d6 Adventures as the shared parts see it."""

from django.utils.translation import gettext_lazy as _

from characters.kids import store as heroes
from combat.kids import store as fights
from palantir.campaigns import models
from palantir.campaigns.columns import Shape
from palantir.campaigns.games import Game
from palantir.campaigns.rows import Stored
from palantir.rules.kids import service, sight
from palantir.rules.kids.table import Request, Table
from palantir.wording.kids import WORDING

REQUEST = Shape(Request)


def load(campaign: models.Campaign) -> Table:
    table = heroes.load(campaign.id)
    table.fight = fights.load(campaign.id)
    stored = campaign.prompts.values_list("id", "data")
    table.requests = {id_: REQUEST.read(data) for id_, data in stored}
    return table


REQUESTS: Stored[Table] = Stored(
    models.Prompt, lambda table: table.requests, lambda request: {"data": REQUEST.columns(request)}
)

KIDS = Game(
    key="kids",
    name=_("2d6 Adventures"),
    pitch=_("For children: two dice, big pictures and no sums."),
    load=load,
    tables=[*heroes.TABLES, *fights.TABLES, REQUESTS],
    step=service.step,
    public=sight.public,
    wording=WORDING,
)

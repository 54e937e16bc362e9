"""PIOGRE as the shared parts see it."""

from django.utils.translation import gettext_lazy as _

from characters.piogre import store as heroes
from combat.piogre import store as fights
from palantir.campaigns import stores
from palantir.campaigns.columns import Shape
from palantir.campaigns.games import Game
from palantir.campaigns.models import Campaign
from palantir.rules.piogre import service, sight
from palantir.rules.piogre.table import Request, Table
from palantir.wording.piogre import WORDING

REQUEST = Shape(Request)


def load(campaign: Campaign) -> Table:
    return Table(
        id=campaign.id,
        heroes=heroes.load(campaign.id),
        fight=fights.load(campaign.id),
        requests=stores.prompts_of(campaign, REQUEST),
        options=stores.options_of(campaign, heroes.OPTIONS),
    )


PIOGRE: Game[Table] = Game(
    key="piogre",
    name="PIOGRE",
    pitch=_("For any setting: two d6, intentions, and modules to add as you please."),
    load=load,
    tables=[
        *heroes.TABLES,
        *fights.TABLES,
        stores.prompts_table(lambda table: table.requests, REQUEST),
        stores.options_table(heroes.OPTIONS),
    ],
    step=service.step,
    public=sight.public,
    wording=WORDING,
)

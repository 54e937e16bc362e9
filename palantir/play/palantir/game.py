"""Palantír as the shared parts see it."""

from typing import Any, cast

from django.utils.translation import gettext_lazy as _

from characters.palantir import store as heroes
from combat.palantir import store as fights
from palantir.campaigns import models, stores
from palantir.campaigns.columns import Shape
from palantir.campaigns.games import Game
from palantir.rules.palantir import service, sight
from palantir.rules.palantir.prompts import Prompt
from palantir.rules.palantir.table import Table
from palantir.wording.palantir import WORDING

PROMPT: Shape[Prompt] = Shape(cast(Any, Prompt))


def load(campaign: models.Campaign) -> Table:
    table = heroes.load(campaign.id)
    table.fight = fights.load(campaign.id)
    table.prompts = stores.prompts_of(campaign, PROMPT)
    return table


PALANTIR = Game(
    key="palantir",
    name="Palantír RPG",
    pitch=_("Old-school fantasy, with a d12, a few d6 and free initiative."),
    load=load,
    tables=[*heroes.TABLES, *fights.TABLES, stores.prompts_table(lambda t: t.prompts, PROMPT)],
    step=service.step,
    public=sight.public,
    wording=WORDING,
    sequels=frozenset({"accept_roll", "give_point"}),
)

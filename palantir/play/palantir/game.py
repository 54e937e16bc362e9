"""Palantír as the shared parts see it."""

from typing import Any, cast

from django.utils.translation import gettext_lazy as _

from characters.palantir import store as heroes
from combat.palantir import store as fights
from palantir.campaigns import models
from palantir.campaigns.columns import Shape
from palantir.campaigns.games import Game
from palantir.campaigns.rows import Stored, rows_of
from palantir.rules.palantir import service, sight
from palantir.rules.palantir.prompts import Prompt
from palantir.rules.palantir.table import Table
from palantir.wording.palantir import WORDING

PROMPT: Shape[Prompt] = Shape(cast(Any, Prompt))


def load(campaign: models.Campaign) -> Table:
    table = heroes.load(campaign.id)
    table.fight = fights.load(campaign.id)
    stored = rows_of(models.Prompt, campaign.id)
    table.prompts = {row["id"]: PROMPT.read(row["data"]) for row in stored}
    return table


PROMPTS: Stored[Table] = Stored(
    models.Prompt, lambda table: table.prompts, lambda prompt: {"data": PROMPT.columns(prompt)}
)

PALANTIR = Game(
    key="palantir",
    name="Palantír RPG",
    pitch=_("Old-school fantasy, with a d12, a few d6 and free initiative."),
    load=load,
    tables=[*heroes.TABLES, *fights.TABLES, PROMPTS],
    step=service.step,
    public=sight.public,
    wording=WORDING,
    sequels=frozenset({"accept_roll", "give_point"}),
)

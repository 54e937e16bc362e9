"""Kept people go through the one write path, so that forgetting one can be undone."""

from functools import partial

from palantir.campaigns.columns import Shape
from palantir.campaigns.games import Aid
from palantir.campaigns.models import Campaign
from palantir.campaigns.rows import Stored, rows_of
from palantir.play.improvising.models import KeptPerson
from palantir.rules import aid
from palantir.rules.tables import people
from palantir.rules.tables.people import Person
from palantir.wording.tables import PEOPLE

PERSON = Shape(Person)


def load(campaign: Campaign) -> dict[str, Person]:
    return {row["id"]: PERSON.read(row) for row in rows_of(KeptPerson, campaign.id)}


AID: Aid[dict[str, Person]] = Aid(
    commands=people.COMMANDS.registered,
    load=load,
    tables=[Stored(KeptPerson, lambda every: every, PERSON.columns)],
    step=partial(aid.step, people.COMMANDS),
    public=lambda _: None,
    wording=PEOPLE,
)

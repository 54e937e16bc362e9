"""A sample campaign: three heroes, an ambush, and a counter that is running."""

from django.utils.translation import gettext as _

from characters.creation.services import add_hero
from combat import encounters
from palantir.campaigns import acts
from palantir.campaigns.ids import new_id
from palantir.campaigns.models import Seat
from palantir.rules.piogre.creation.draft import Draft, hero_from
from palantir.rules.piogre.sheet import Item
from palantir.rules.piogre.table import Options
from palantir.rules.piogre.terms import Intention
from palantir.rules.piogre.traits import Kind
from palantir.rules.step import Command

PARTY = (
    Draft(
        name="Hermine",
        skill="combat",
        domain="melee",
        instinct=Intention.POWERFUL,
        body=2,
        kind=Kind.HARDY,
    ),
    Draft(
        name="Malo",
        skill="combat",
        domain="ranged weapons",
        instinct=Intention.PRECISE,
        body=2,
        kind=Kind.QUICK,
    ),
    Draft(
        name="Ondine",
        skill="medicine",
        instinct=Intention.CAREFUL,
        body=1,
        kind=Kind.KNOWLEDGE,
        subject={"en": "Old legends", "fr": "Vieilles légendes"},
    ),
)
ARMOUR = Item(name={"en": "Leather armour", "fr": "Armure de cuir"}, body=1)


def fill(seat: Seat) -> None:
    for draft in PARTY:
        hero = hero_from(draft, Options())
        hero.items = (ARMOUR,) if draft.skill == "combat" else ()
        add_hero(seat=seat, key=new_id(), hero=hero, claimed=False)
    encounters.prepare(
        seat=seat,
        name=_("The toll bridge"),
        creatures={"bandit": 2},
        notes=_("Two bandits want a toll for a bridge that is not theirs, and that will not last."),
    )
    counter = {
        "theme": _("The bridge gives way"),
        "triggers": _("Each round, and each critical failure."),
        "thresholds": _("4: A rope snaps.\n6: Everyone is in the river."),
    }
    acts.perform(seat=seat, key=new_id(), order=Command("make_counter", counter))

"""Gwen's table, with two heroes, and the builder's form as a browser would send it."""

from functools import partial

from palantir.campaigns import acts, screens
from palantir.campaigns.ids import new_id
from palantir.rules.palantir.journeys import enter
from palantir.rules.step import Command
from tests.campaigns.cast import gather
from tests.rules.palantir.cast import hero


def with_heroes(*heroes):
    party = gather()
    for each in heroes or (hero("Ana", "sword", strength=2), hero("Bo", "sword", strength=1)):
        each.player = None
        acts.perform(seat=party.gwen, key=new_id(), order=partial(enter, hero=each))
    return party


def play(party, command, **args):
    acts.perform(seat=party.gwen, key=new_id(), order=Command(command, args))


def fight_at(party):
    return screens.state_of(party.campaign).fight


def foe_names(party):
    names = [foe.name for foe in fight_at(party).foes.values()]
    return [name if isinstance(name, str) else name["en"] for name in names]


def rows(prefix, *each):
    """A formset's fields."""
    fields = {f"{prefix}-TOTAL_FORMS": len(each), f"{prefix}-INITIAL_FORMS": 0}
    for index, row in enumerate(each):
        fields |= {f"{prefix}-{index}-{name}": value for name, value in row.items()}
    return fields


def built(*groups, **fields):
    """A group is a bestiary key, or its row's fields."""
    groups = [{"count": 1} | ({"entry": g} if isinstance(g, str) else g) for g in groups]
    return {"key": new_id(), "heroes": ["ana", "bo"]} | rows("groups", *groups) | fields

from functools import partial
from time import time

from palantir.campaigns.models import Seat
from tests.browser.tour import moment
from tests.play.piogre.cast import Evening
from tests.rules.piogre.cast import d, group


def moments(dice):
    table = Evening()
    for part in (_on_the_road, _in_a_fight):
        yield from part(table, dice, partial(table.tap, table.gwen), partial(moment, table))


def _on_the_road(table, dice, gm, look):
    gm("wound", who=table.ana)
    gm("grant_level", heroes=[table.ana, table.bo])
    wish = {"choice": "characteristic", "characteristic": "mind", "why": "Rain"}
    table.tap(table.alice, "take_level", hero=table.ana, **wish)
    gm("ask_test", heroes=[table.bo], skill="athletics")
    yield look("asked", table.bruno, "sheet", table.bo)

    Seat.objects.filter(id=table.bruno.id).update(awake_leases={"elsewhere": time() + 600})
    yield look("awaited", table.gwen, "campaign")

    dice(d(5, 1))
    table.tap(table.bruno, "answer", prompt=next(iter(table.state.requests)))
    yield look("rolled", table.gwen, "campaign")


def _in_a_fight(table, dice, gm, look):
    table.start(group("bandit"))
    yield look("initiative", table.alice, "sheet", table.ana)
    yield look("order", table.gwen, "fight")
    gm("end_fight")

    (bandit,) = table.begin(group("bandit"))
    yield look("my-turn", table.alice, "sheet", table.ana)

    dice(d(6, 1))
    gm("make_test", who=bandit, skill="combat:melee", on=table.ana)
    yield look("defender", table.bruno, "fight")

    gm("withdraw", who=bandit)
    yield look("beaten", table.gwen, "fight")
    gm("end_fight")

    gm("set_edition", edition="core")
    table.start(group("bandit"))
    yield look("core-edition", table.alice, "sheet", table.ana)

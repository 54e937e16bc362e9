from functools import partial

from tests.browser.tour import moment
from tests.play.kids.cast import Afternoon
from tests.rules.kids.cast import group


def moments(dice):
    table = Afternoon()
    gm, look = partial(table.tap, table.gwen), partial(moment, table)

    gm("grant_xp", amount=100, heroes=[table.ana])
    gm("ask_test", ability="strength", difficulty=0, heroes=[table.ana])
    yield look("asked", table.alice, "sheet", table.ana)
    table.tap(table.alice, "answer", prompt=next(iter(table.state.requests)))
    yield look("rolled", table.gwen, "campaign")
    gm("adjust", who=table.ana, value="coins", change="5")
    yield look("purse", table.alice, "bag", table.ana)

    (goblin,) = table.start(group("goblin"))
    gm("adjust", who=table.bo, value="hit_points", change="0")
    gm("hand_over", turn=table.turn, to=table.ana)
    yield look("my-turn", table.alice, "sheet", table.ana)
    yield look("fallen", table.bruno, "sheet", table.bo)

    gm("hand_over", turn=table.turn, to=goblin, override=1)
    yield look("creature-turn", table.gwen, "fight")

    gm("defeat", foe=goblin, by=table.ana)
    yield look("won", table.gwen, "fight")

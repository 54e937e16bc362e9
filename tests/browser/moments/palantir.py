from functools import partial

from palantir.campaigns.models import WantedDice
from palantir.rules.palantir.house import Chapter
from palantir.rules.palantir.prompts import AskedRoll, Defence
from tests.browser.tour import moment
from tests.play.palantir.house_cast import Workbench
from tests.rules.palantir.cast import group
from tests.rules.palantir.house_cast import FIREBALL, adopting, key


def moments(dice):
    table = Workbench()
    table.order(adopting())
    for part in (_at_the_workbench, _on_the_road, _in_a_fight, _at_deaths_door):
        yield from part(table, dice, partial(table.tap, table.gwen), partial(moment, table))


def _at_the_workbench(table, dice, gm, look):
    yield look("house-rules", table.gwen, "palantir:options")
    yield look("edit-rule", table.gwen, "palantir:edit_rule", Chapter.SPELLS, key(FIREBALL))
    for chapter in set(Chapter) - {Chapter.ESSENCES, Chapter.SPELLS}:
        yield look(f"new-{chapter}", table.gwen, "palantir:new_rule", chapter)


def _on_the_road(table, dice, gm, look):
    gm("give_catalyst", to=table.ana, spell=key(FIREBALL), vessel="scroll", name="Vellum")
    gm("grant_xp", amount=5, heroes=[table.ana])
    gm("ask_roll", attribute="mind", heroes=[table.ana, table.bo])
    yield look("asked", table.alice, "sheet", table.ana)

    dice("fate 4, bravery 6")
    table.tap(table.alice, "answer_roll", prompt=table.state.waiting_on(AskedRoll)[0].id)
    yield look("six", table.alice, "sheet", table.ana)
    yield look("gathering", table.gwen, "campaign")
    yield look("gms-sheet", table.gwen, "sheet", table.ana)

    table.tap(
        table.bruno, "answer_roll", prompt=table.state.waiting_on(AskedRoll)[0].id, own_dice=1
    )
    yield look("real-dice", table.bruno, "sheet", table.bo)
    dice("fate 11, bravery 2 2")
    table.tap(table.bruno, "give_dice", prompt=WantedDice.objects.get().id, app=1)


def _in_a_fight(table, dice, gm, look):
    dragon, *bandits = table.start("dragon", group("bandit", 2))
    gm("hand_over", turn=table.turn, to=table.ana)
    yield look("my-turn", table.alice, "sheet", table.ana)
    yield look("waiting", table.bruno, "fight")

    gm("hand_over", turn=table.turn, to=dragon)
    yield look("creature-turn", table.gwen, "fight")

    for hero in (table.ana, table.bo):
        gm("creature_attack", foe=dragon, target=hero, turn=table.turn)
    yield look("defence", table.alice, "sheet", table.ana)
    yield look("defences", table.gwen, "fight")

    dice("fate 11, bravery 4; fate 11, bravery 4 4")
    for prompt in table.state.waiting_on(Defence):
        gm("defend", prompt=prompt.id, way="dodge")
    gm("affect", targets=bandits, amount=3)
    yield look("morale", table.gwen, "fight")

    gm("affect", targets=[dragon, *bandits], amount=99)
    yield look("beaten", table.gwen, "fight")
    gm("end_fight")
    yield look("summary", table.gwen, "fight")
    gm("close_fight")


def _at_deaths_door(table, dice, gm, look):
    dice("countdown 2")
    gm("affect", targets=table.bo, amount=99)
    yield look("fallen", table.gwen, "campaign")

    dice("last_hope 2; countdown 2; last_hope 4")
    gm("decide_fate", hero=table.bo, choice="last_hope")
    gm("affect", targets=table.ana, amount=99)
    gm("decide_fate", hero=table.ana, choice="last_hope")
    yield look("last-hope", table.gwen, "campaign")

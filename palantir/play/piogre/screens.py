"""PIOGRE's live screens."""

from typing import Any

from django.http import HttpResponse

from palantir.campaigns.counters import aid as counters
from palantir.campaigns.screens import Sitting
from palantir.play import entries
from palantir.play.piogre import dialogs, now, ticks
from palantir.play.piogre.result import result
from palantir.play.piogre.tracker import tracker, whose_turn
from palantir.play.piogre.viewpoint import Viewpoint
from palantir.play.showing import show
from palantir.rules.party import Status
from palantir.rules.piogre import editions, skills, testing
from palantir.rules.piogre.book import SKILLS, THREATS
from palantir.rules.piogre.characters import Hero
from palantir.rules.piogre.editions import Edition, Module
from palantir.rules.piogre.terms import DIFFICULTIES, Intention


def _show(view: Viewpoint, name: str, context: dict[str, Any]) -> HttpResponse:
    sitting, recent = view.sitting, entries.recent(view.sitting)
    on_screen = context["hero"] if name == "sheet" and context["controls"] else None
    cards = now.cards(view, on_screen)
    latest = result(sitting, recent)
    shared: dict[str, Any] = {
        "rules": view.rules,
        "edition": view.table.options.edition,
        "editions": list(Edition),
        "round": view.table.fight and view.table.fight.tracker.round,
        "difficulties": DIFFICULTIES,
        "intentions": list(Intention),
        "threats": THREATS,
        "result": latest,
        "ticks": ticks.form(view, on_screen, cards),
    }
    # A sheet shows a roll under the skill that was tapped, unless the roll came from elsewhere.
    shared["result_first"] = cards or view.table.fight or latest.get("asked")
    dialog = dialogs.opened(view)
    return show(sitting, name, shared | context, cards=cards, recent=recent, dialog=dialog)


def _about(view: Viewpoint, hero: Hero) -> dict[str, Any]:
    table = view.table
    replaceable = hero.status is Status.DEAD and view.owns(hero) and not view.mine
    return {
        "hero": hero,
        "row": view.row(hero),
        "controls": view.controls(hero),
        "can_rest": hero.present and not table.fighting(hero),
        "replaceable": replaceable,
        "elsewhere": whose_turn(table) if table.acting not in (None, hero) else None,
    }


def party(sitting: Sitting) -> HttpResponse:
    view = Viewpoint(sitting)
    return _show(view, "party", view.roster())


def sheet(sitting: Sitting, hero_id: str) -> HttpResponse:
    view = Viewpoint(sitting)
    hero, options = view.hero_or_404(hero_id), view.table.options
    context: dict[str, Any] = {
        "usual": [view.attempt(hero, each) for each in skills.usual(options, hero)],
        "rarer": [view.attempt(hero, each) for each in (None, *skills.rarer(options, hero))],
        "can_roll": view.is_gm or (view.controls(hero) and testing.can_try(hero)),
        "turn": view.turn_of(hero),
        "can_tend": bool(view.patients(hero)),
    }
    if Module.ENDURANCE not in view.rules:  # harm is then a counter
        context["counters"] = counters.seen_from(sitting.seat, sitting.campaign)
    return _show(view, "sheet", _about(view, hero) | context)


def bag(sitting: Sitting, hero_id: str) -> HttpResponse:
    view = Viewpoint(sitting)
    return _show(view, "bag", _about(view, view.hero_or_404(hero_id)))


def fight(sitting: Sitting) -> HttpResponse:
    view = Viewpoint(sitting)
    return _show(
        view,
        "fight",
        {"fight": tracker(view), "notes": view.fight_notes(), "party": view.table.party},
    )


def options(sitting: Sitting) -> HttpResponse:
    view = Viewpoint(sitting)
    chosen = view.table.options
    context = {
        "chosen": chosen,
        "modules": [(each, editions.LETTERS[each], editions.NEEDS.get(each)) for each in Module],
        "dropped": [SKILLS[key] for key in chosen.dropped],
    }
    return _show(view, "options", context)


def journal(sitting: Sitting, context: dict[str, Any]) -> HttpResponse:
    return _show(Viewpoint(sitting), "journal", context)


def table(sitting: Sitting) -> HttpResponse:
    view = Viewpoint(sitting)
    return _show(view, "table", view.roster() | {"fight": tracker(view)})

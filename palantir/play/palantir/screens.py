"""Palantír's live screens."""

from typing import Any

from django.http import HttpResponse

from combat.encounters import notes_for
from palantir.campaigns.screens import Sitting
from palantir.play import entries
from palantir.play.palantir import bag as bags
from palantir.play.palantir import dialogs, members, now, results
from palantir.play.palantir import sheet as sheets
from palantir.play.palantir.viewpoint import Viewpoint
from palantir.play.showing import show
from palantir.rules.palantir import rolls
from palantir.rules.palantir.hero import Hero


def _show(view: Viewpoint, name: str, context: dict[str, Any]) -> HttpResponse:
    cards, recent = now.cards(view), entries.recent(view.sitting)
    about = [card.hero for card in cards if hasattr(card, "hero")]
    on_screen = (
        [context["hero"]]
        if name == "sheet" and context["controls"] and context["hero"].able
        else []
    )
    roller: Hero | None = next(iter(on_screen + about), None)
    idle = not any(card.wanted for card in cards)
    shared = {
        "idle": idle,
        "day": view.table.day,
        "rules": view.table.options,
        "house_conditions": view.table.house.conditions,
        "result": results.result(view, recent, alone=idle),
        "options": _options(view, roller),
    }
    dialog = dialogs.opened(view)
    return show(view.sitting, name, shared | context, cards=cards, recent=recent, dialog=dialog)


def _options(view: Viewpoint, hero: Hero | None) -> dict[str, Any]:
    if hero is None:
        return {}
    return {
        "hero": hero,
        "fitting": [power for power in rolls.tickable(hero) if hero.can_use(power)],
        "helpers": [{"id": h.id, "name": h.name} for h in view.table.companions(hero) if h.able],
    }


def _workers(view: Viewpoint) -> list[Hero]:
    return [h for h in view.table.party if view.controls(h) and h.able and h.bravery]


def party(sitting: Sitting) -> HttpResponse:
    view = Viewpoint(sitting)
    context = {
        **view.roster(),
        **bags.stash(view),
        "works": list(view.table.long_actions.values()),
        "workers": _workers(view),
    }
    return _show(view, "party", context)


def sheet(sitting: Sitting, hero_id: str) -> HttpResponse:
    view = Viewpoint(sitting)
    hero = view.hero_or_404(hero_id)
    works = list(view.table.long_actions.values()) if sitting.campaign.is_solo else []
    return _show(
        view, "sheet", sheets.context(view, hero) | {"works": works, "workers": _workers(view)}
    )


def bag(sitting: Sitting, hero_id: str) -> HttpResponse:
    view = Viewpoint(sitting)
    return _show(view, "bag", bags.context(view, view.hero_or_404(hero_id)))


def fight(sitting: Sitting) -> HttpResponse:
    view = Viewpoint(sitting)
    under_way = view.table.fight
    if under_way is None:
        return _show(view, "fight", {})
    notes = notes_for(sitting.campaign.id, under_way.id) if view.is_gm else ""
    return _show(view, "fight", {"fight": members.tracker(view, under_way), "notes": notes})


def journal(sitting: Sitting, context: dict[str, Any]) -> HttpResponse:
    return _show(Viewpoint(sitting), "journal", context)


def table(sitting: Sitting) -> HttpResponse:
    view = Viewpoint(sitting)
    live = view.table.live_fight
    context = {"fight": members.tracker(view, live)} if live else view.roster()
    return _show(view, "table", context)

"""Palantír's live screens."""

from typing import Any

from django.http import HttpResponse

from palantir.campaigns.screens import Sitting
from palantir.play import entries
from palantir.play.cards import Card
from palantir.play.palantir import bag as bags
from palantir.play.palantir import dialogs, now, results, tracker
from palantir.play.palantir import sheet as sheets
from palantir.play.palantir.viewpoint import Viewpoint
from palantir.play.showing import show
from palantir.rules.palantir import circumstances
from palantir.rules.palantir.hero import Hero
from palantir.rules.palantir.table import Phase


def _show(
    view: Viewpoint, name: str, context: dict[str, Any], roller: Hero | None = None
) -> HttpResponse:
    """The roll options are the `roller`'s, or else those of the hero whom a card calls on."""
    cards, recent = now.cards(view), entries.recent(view.sitting)
    idle = not any(card.wanted for card in cards)
    result = results.result(view, recent, alone=idle)
    shared = {
        "idle": idle,
        "day": view.table.day,
        "rules": view.table.options,
        "house_conditions": view.table.house.conditions,
        "result": result,
        "result_below": name in ("party", "bag") and not (cards or result["pressing"]),
        "options": _options(view, roller or _called_on(view, cards)),
    }
    dialog = dialogs.opened(view)
    return show(view.sitting, name, shared | context, cards=cards, recent=recent, dialog=dialog)


def _called_on(view: Viewpoint, cards: list[Card]) -> Hero | None:
    heroes: list[Hero] = [card.hero for card in cards if hasattr(card, "hero")]
    return next((hero for hero in heroes if not view.someone_else_plays(hero)), None)


def _options(view: Viewpoint, hero: Hero | None) -> dict[str, Any]:
    if hero is None:
        return {}
    return {
        "hero": hero,
        "fitting": [power for power in circumstances.tickable(hero) if hero.can_use(power)],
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
        "fight_set_aside": view.table.fight and view.table.fight.phase is Phase.PAUSED,
    }
    return _show(view, "party", context)


def sheet(sitting: Sitting, hero_id: str) -> HttpResponse:
    view = Viewpoint(sitting)
    hero = view.hero_or_404(hero_id)
    works = list(view.table.long_actions.values()) if sitting.campaign.is_solo else []
    context = sheets.context(view, hero) | {"works": works, "workers": _workers(view)}
    return _show(view, "sheet", context, hero if context["controls"] and hero.able else None)


def bag(sitting: Sitting, hero_id: str) -> HttpResponse:
    view = Viewpoint(sitting)
    return _show(view, "bag", bags.context(view, view.hero_or_404(hero_id)))


def fight(sitting: Sitting) -> HttpResponse:
    view = Viewpoint(sitting)
    shown = view.table.fight and tracker.context(view, view.table.fight)
    return _show(view, "fight", {"fight": shown, "notes": view.fight_notes()})


def journal(sitting: Sitting, context: dict[str, Any]) -> HttpResponse:
    return _show(Viewpoint(sitting), "journal", context)


def table(sitting: Sitting) -> HttpResponse:
    view = Viewpoint(sitting)
    live = view.table.live_fight
    context = {"fight": tracker.context(view, live)} if live else view.roster()
    return _show(view, "table", context)

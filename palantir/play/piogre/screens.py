"""PIOGRE's live screens."""

from typing import Any

from django.http import HttpResponse

from palantir.campaigns.screens import Sitting
from palantir.play import entries
from palantir.play.cards import Card
from palantir.play.piogre import dialogs, now
from palantir.play.piogre.tracker import tracker
from palantir.play.piogre.viewpoint import Viewpoint
from palantir.play.showing import show
from palantir.rules.piogre import editions, skills, testing
from palantir.rules.piogre.book import SKILLS, THREATS
from palantir.rules.piogre.characters import Hero
from palantir.rules.piogre.editions import Edition, Module
from palantir.rules.piogre.terms import DIFFICULTIES, Access, Intention
from palantir.rules.piogre.traits import Kind


def _show(view: Viewpoint, name: str, context: dict[str, Any]) -> HttpResponse:
    sitting, recent = view.sitting, entries.recent(view.sitting)
    on_screen = context["hero"] if name == "sheet" and context["controls"] else None
    cards = now.cards(view, on_screen)
    shared = {
        "rules": view.rules,
        "edition": view.table.options.edition,
        "editions": list(Edition),
        "round": view.table.fight and view.table.fight.tracker.round,
        "difficulties": DIFFICULTIES,
        "intentions": list(Intention),
        "threats": THREATS,
        "result": _result(sitting, recent),
        "options": _options(view, on_screen, cards),
    }
    dialog = dialogs.opened(view)
    return show(sitting, name, shared | context, cards=cards, recent=recent, dialog=dialog)


def _result(sitting: Sitting, recent: list[entries.Told]) -> dict[str, Any]:
    """A test that heroism bought is the latest roll too, though it threw no die."""
    result = entries.result(sitting, recent)
    for told in recent:
        if result["latest"] and told.ref == result["latest"].ref:
            break
        if not told.undone_by and any("roll" in line.data for line in told.lines):
            return {"latest": told, "lines": told.lines, "since": entries.since(told, recent)}
    if sum(line.kind == "rolled_order" for line in result["lines"]) > 1:
        return {"since": entries.since(None, recent)}  # the order itself shows them all
    return result


def _options(view: Viewpoint, on_screen: Hero | None, cards: list[Card]) -> dict[str, Any] | None:
    """A screen has one form of circumstances: in the first card that rolls, or on the sheet."""
    rolling = [card for card in cards if getattr(card, "rolls", False)]
    card = next((card for card in rolling if on_screen in (None, card.who)), None)
    who = card.who if card else on_screen
    for other in rolling:
        if other is not card and hasattr(other, "usual"):  # it has no list to pick a skill from
            other.fixed_skill = other.usual and other.usual.ref
    if who is None or not who.can_test:
        return None
    return {
        "who": who,
        "card": card and card.id,
        "knowledge": who.all_of(Kind.KNOWLEDGE),
        "has": {trait.kind: True for trait in who.in_force},
        "others": [{"id": each.id, "name": each.name} for each in view.others(who)],
        "can_focus": Module.FOCUS in view.rules and view.table.fighting(who),
    }


def _about(view: Viewpoint, hero: Hero) -> dict[str, Any]:
    return {"hero": hero, "row": view.row(hero), "controls": view.controls(hero)}


def party(sitting: Sitting) -> HttpResponse:
    view = Viewpoint(sitting)
    return _show(view, "party", view.roster())


def sheet(sitting: Sitting, hero_id: str) -> HttpResponse:
    view = Viewpoint(sitting)
    hero = view.hero_or_404(hero_id)
    held, lacked = view.repertoire(hero)
    common = [each for each in lacked if each.skill.access is Access.COMMON]
    usual = [*held, *(each for each in common if not each.skill.has_domain)]
    rarer = sorted((each for each in lacked if each not in usual), key=skills.barred)
    context = {
        "usual": [view.attempt(hero, each) for each in usual],
        "rarer": [view.attempt(hero, each) for each in (None, *rarer)],
        "can_roll": view.is_gm or (view.controls(hero) and testing.can_try(hero)),
        "turn": view.turn_of(hero),
        "can_tend": bool(view.patients(hero)),
    }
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

"""The live screens of 2d6 Adventures."""

from typing import Any

from django.http import HttpResponse

from characters.kids.layout import ring_around
from palantir.campaigns.screens import Sitting
from palantir.play import entries
from palantir.play.kids import dialogs, news, now
from palantir.play.kids.viewpoint import DIFFICULTIES, Viewpoint
from palantir.play.showing import show
from palantir.rules.kids import asking, attacks, healing
from palantir.rules.kids.checks import Check
from palantir.rules.kids.hero import Hero
from palantir.rules.kids.items import CATALOGUE
from palantir.rules.kids.languages import fluencies
from palantir.rules.kids.terms import LANGUAGES_BASE, SKILLS, Ability, Characteristic


def _show(view: Viewpoint, name: str, context: dict[str, Any]) -> HttpResponse:
    sitting, recent = view.sitting, entries.recent(view.sitting)
    result = entries.showing(news.latest(view, recent), sitting, recent)
    shared = {
        "day": view.table.day,
        "chances": not view.table.options.hide_chances,
        "difficulties": DIFFICULTIES,
        "difficulty": view.difficulty,
        "result": result,
        "breaking_news": recent[:1] == [result["latest"]],
    }
    cards, dialog = now.cards(view, context.get("hero")), dialogs.opened(view)
    return show(sitting, name, shared | context, cards=cards, recent=recent, dialog=dialog)


def _about(view: Viewpoint, hero: Hero) -> dict[str, Any]:
    """An adult who runs several heroes goes from one to the next in a tap."""
    run = view.table.party if view.is_gm else view.mine
    return {
        "hero": hero,
        "row": view.row(hero),
        "controls": view.controls(hero),
        "can_roll": view.controls(hero) and (hero.able or view.is_gm),
        "others": [view.row(each) for each in run] if any(h is not hero for h in run) else [],
    }


def party(sitting: Sitting) -> HttpResponse:
    view = Viewpoint(sitting)
    return _show(view, "party", view.roster())


def sheet(sitting: Sitting, hero_id: str) -> HttpResponse:
    view = Viewpoint(sitting)
    hero = view.hero_or_404(hero_id)

    def check(ability: Ability, language: str = "") -> Check:
        return asking.check_for(hero, ability, language).at(view.difficulty)

    def family(base: Characteristic, *, own: bool) -> list[tuple[Check, int]]:
        chosen = (skill for skill in SKILLS[base] if (skill in hero.own_skills) is own)
        return [(check(skill), hero.skills.get(skill, 0)) for skill in chosen]

    native, *foreign = fluencies(hero)
    context = {
        "families": [(check(base), family(base, own=True)) for base in SKILLS],
        "untrained": [(base, family(base, own=False)) for base in SKILLS],
        "native": native,
        "languages": [(each, check(LANGUAGES_BASE, each.name)) for each in foreign],
        "arms": [] if view.table.fighting(hero) else attacks.best_first(hero),
        "can_tend": healing.patients(view.table),
    }
    return _show(view, "sheet", _about(view, hero) | context)


def bag(sitting: Sitting, hero_id: str) -> HttpResponse:
    view = Viewpoint(sitting)
    hero = view.hero_or_404(hero_id)
    return _show(view, "bag", _about(view, hero) | {"companions": view.companions(hero)})


def magic(sitting: Sitting, hero_id: str) -> HttpResponse:
    view = Viewpoint(sitting)
    hero = view.hero_or_404(hero_id)
    spells = [(spell, hero.distance_to(spell.school)) for spell in hero.spells]
    context = {"ring": ring_around(hero.school), "spells": spells}
    return _show(view, "magic", _about(view, hero) | context)


def fight(sitting: Sitting) -> HttpResponse:
    view = Viewpoint(sitting)
    return _show(view, "fight", {"fight": view.tracker(), "notes": view.fight_notes()})


def options(sitting: Sitting) -> HttpResponse:
    view = Viewpoint(sitting)
    return _show(view, "options", {"options": view.table.options, "catalogue": CATALOGUE})


def journal(sitting: Sitting, context: dict[str, Any]) -> HttpResponse:
    return _show(Viewpoint(sitting), "journal", context)


def table(sitting: Sitting) -> HttpResponse:
    view = Viewpoint(sitting)
    return _show(view, "table", view.roster() | {"fight": view.tracker()})
